import { formatNumber } from '../src/shared/format';
import { type Bench, compare, costsOf, type Finding, interleave, openApp } from './measure';

/** Small enough that none is buried, so that Carom draws every one. */
const SIZE_PX = 16;

export async function crowds(bench: Bench): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const count of [10_000, 100_000]) {
    const scene = `count=${count}&size=${SIZE_PX}`;
    const [ours, pixi] = await interleave(
      costsOf(bench, (page) => openApp(bench, page, `#seed=1&${scene}`)),
      costsOf(bench, (page) => page.goto(`${bench.pagesUrl}?rival=pixi&${scene}`)),
    );
    const logos = `${formatNumber(count)} free logos`;
    findings.push(
      compare(`${logos}, script a frame`, 'ms', ours.scriptMsPerFrame, ['PixiJS', pixi.scriptMsPerFrame], {
        atMost: 0.8,
      }),
      compare(`${logos}, frame rate`, 'fps', ours.framesPerSecond, ['PixiJS', pixi.framesPerSecond], { atLeast: 1 }),
    );
  }
  return findings;
}

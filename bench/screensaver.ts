import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { type Bench, browserCpuMs, type Finding, interleave, openApp, withPage } from './measure';

const WARM_UP_MS = 1500;
const SAMPLE_MS = 5000;

export async function blockedMainThread(bench: Bench): Promise<Finding[]> {
  const framesWhile = (waiting: string) => () =>
    withPage(bench, async (page) => {
      await openApp(bench, page, '#seed=1');
      await page.waitForTimeout(WARM_UP_MS);
      const frames = await page.evaluate<number>(`(async () => {
        const before = (await carom.state()).frames;
        const end = performance.now() + 2000;
        ${waiting};
        return (await carom.state()).frames - before;
      })()`);
      return { frames };
    });
  const [blocked, free] = await interleave(
    framesWhile('while (performance.now() < end)'),
    framesWhile('await new Promise((resolve) => setTimeout(resolve, 2000))'),
  );
  return [
    {
      what: 'Frames drawn while the main thread is blocked for 2 s',
      ours: `${blocked.frames}`,
      against: `${free.frames} unblocked`,
      ratio: blocked.frames / free.frames,
      target: { atLeast: 0.95 },
    },
  ];
}

export async function oneLogo(bench: Bench): Promise<Finding[]> {
  const cpuOf = (open: (page: Page) => Promise<unknown>) => () =>
    withPage(bench, async (page) => {
      await open(page);
      await page.waitForTimeout(WARM_UP_MS);
      const before = await browserCpuMs(bench);
      await page.waitForTimeout(SAMPLE_MS);
      return { msPerSecond: (((await browserCpuMs(bench)) - before) * 1000) / SAMPLE_MS };
    });
  const [ours, bare] = await interleave(
    cpuOf((page) => openApp(bench, page, '#seed=1')),
    cpuOf((page) => page.goto(`${bench.pagesUrl}?rival=full-repaint`)),
  );
  return [
    {
      what: 'One logo at 1920×1080, whole-browser CPU',
      ours: `${ours.msPerSecond.toFixed(0)} ms/s`,
      against: `${bare.msPerSecond.toFixed(0)} ms/s, bare full repaint`,
      ratio: ours.msPerSecond / bare.msPerSecond,
      target: { atMost: 0.65 },
    },
  ];
}

/** Everything that a first visit fetches before it is touched, less the service worker's own caching. */
export function firstScreen(bench: Bench): Promise<Finding[]> {
  return withPage(bench, async (page) => {
    const files = new Set<string>();
    page.on('request', (request) => files.add(new URL(request.url()).pathname.slice(1) || 'index.html'));
    await page.goto(bench.appUrl, { waitUntil: 'networkidle' });
    const kilobytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;
    const ours = `${kilobytes.toFixed(1)} kB in ${files.size} files`;
    return [{ what: 'First screen, gzipped', ours, against: '60 kB', ratio: kilobytes / 60, target: { atMost: 1 } }];
  });
}

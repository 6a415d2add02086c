// How long the logo stands still while a demanding picture is decoded.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { type Bench, compare, type Finding, interleave, openApp, RECORD_FRAME_TIMES, withPage } from './measure';

const FRAME_MS = 1000 / 60;

/** FFmpeg's moving test card. */
function testCard(format: 'apng' | 'gif', sidePx: number, frames: number): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'carom-card-'));
  const file = join(folder, `card.${format}`);
  try {
    execFileSync('ffmpeg', [
      ...`-v error -f lavfi -i testsrc=size=${sidePx}x${sidePx} -frames ${frames}`.split(' '),
      file,
    ]);
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function longestGapMs(page: Page, file: Buffer, prelude: string): Promise<{ ms: number }> {
  const [worker] = page.workers();
  await page.evaluate(
    `window.file = new File([Uint8Array.from(atob('${file.toString('base64')}'), (one) => one.charCodeAt(0))], 'picture')`,
  );
  await worker.evaluate(`${prelude}; ${RECORD_FRAME_TIMES}`);
  await page.waitForTimeout(500);
  const result = await page.evaluate<{ ok: boolean; message?: string }>('carom.load([file])');
  if (!result.ok) throw new Error(result.message);
  if ((await page.evaluate<number>('carom.state().then(({ art }) => art.frames)')) < 2)
    throw new Error('It is not animated.');
  await page.waitForTimeout(500);
  const timesMs = await worker.evaluate<number[]>('frameTimesMs');
  return { ms: Math.max(...timesMs.slice(1).map((timeMs, frame) => timeMs - timesMs[frame])) };
}

export async function decoding(bench: Bench): Promise<Finding[]> {
  const longApng = testCard('apng', 128, 1000);
  const cases: [string, Buffer, string][] = [
    ['an APNG of 1,000 frames', longApng, ''],
    ['the same without ImageDecoder', longApng, 'delete self.ImageDecoder'],
    ['a GIF of 4,096 px a side', testCard('gif', 4096, 2), ''],
  ];
  const gaps = await interleave(
    ...cases.map(
      ([, file, prelude]) =>
        () =>
          withPage(bench, (page) => openApp(bench, page, '#seed=1').then(() => longestGapMs(page, file, prelude))),
    ),
  );
  return cases.map(([what], index) =>
    compare(`Longest frame while loading ${what}`, 'ms', gaps[index].ms, ['a frame', FRAME_MS], null),
  );
}

import type { Browser, Page } from '@playwright/test';

export interface Bench {
  browser: Browser;
  /** The built app. */
  appUrl: string;
  /** The rival pages in bench/pages. */
  pagesUrl: string;
}

/** One line of the report. */
export interface Finding {
  what: string;
  ours: string;
  against: string;
  ratio: number;
  target: { atMost: number } | { atLeast: number } | null;
}

export const FULL_HD = { width: 1920, height: 1080 };
const ROUNDS = 3;

export function median(values: number[]): number {
  return [...values].sort((one, other) => one - other)[Math.floor(values.length / 2)];
}

/** Takes the measurements in turn, round after round, so that a busy moment hits them all alike. */
export async function interleave<Key extends string>(
  ...measurements: (() => Promise<Record<Key, number>> | Record<Key, number>)[]
): Promise<Record<Key, number>[]> {
  const results: Record<Key, number>[][] = measurements.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, measure] of measurements.entries()) results[index].push(await measure());
  }
  return results.map((runs) => {
    const keys = Object.keys(runs[0]) as Key[];
    return Object.fromEntries(keys.map((key) => [key, median(runs.map((run) => run[key]))])) as Record<Key, number>;
  });
}

export async function withPage<Value>({ browser }: Bench, use: (page: Page) => Promise<Value>): Promise<Value> {
  const context = await browser.newContext({ viewport: FULL_HD, serviceWorkers: 'block' });
  try {
    return await use(await context.newPage());
  } finally {
    await context.close();
  }
}

/** Opens a scene as a screensaver runs: the stage is the whole screen, and the bar has faded. */
export async function openApp({ appUrl }: Bench, page: Page, link: string): Promise<void> {
  await page.goto(`${appUrl}${link}&paused`);
  await page.evaluate('carom.ready');
  await page.keyboard.press('f');
  await page.locator('.faded').waitFor();
  await page.evaluate('carom.play()');
}

/** CPU time that all of the browser's processes have used so far. */
export async function browserCpuMs({ browser }: Bench): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo.reduce((sum, process) => sum + process.cpuTime * 1000, 0);
}

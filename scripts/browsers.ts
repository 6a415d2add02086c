// The browsers that the tests run in: where each is, and how to get it.
import { findChromium } from './chromium';
import { findProgram } from './find-program';

export type BrowserName = 'Chromium' | 'Firefox' | 'WebKit';

export interface Browser {
  name: BrowserName;
  isPresent(): boolean;
  /** Whether the tests fail without it, or are skipped. */
  isRequired: boolean;
  debianPackages: string[];
  otherWaysToGet: string[];
}

const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

export const findFirefox = (): string | undefined =>
  findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox'], FIREFOX_PLACES);
export const findWebKitDriver = (): string | undefined => findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']);
/** WebKitGTK has no headless mode, so it gets a screen of its own. */
export const findXvfb = (): string | undefined => findProgram('XVFB_PATH', ['Xvfb']);

const areAllRequired = process.env.CAROM_ALL_BROWSERS === '1';

export const BROWSERS: Browser[] = [
  {
    name: 'Chromium',
    isPresent: () => Boolean(findChromium()),
    isRequired: true,
    debianPackages: ['chromium', 'fonts-dejavu-core', 'fonts-noto-color-emoji'],
    otherWaysToGet: ['npx playwright install chromium', 'export CHROMIUM_PATH=/path/to/chrome'],
  },
  {
    name: 'Firefox',
    isPresent: () => Boolean(findFirefox()),
    isRequired: areAllRequired,
    debianPackages: ['firefox-esr'],
    otherWaysToGet: ['brew install --cask firefox', 'export FIREFOX_PATH=/path/to/firefox'],
  },
  {
    name: 'WebKit',
    isPresent: () => Boolean(findWebKitDriver() && findXvfb()),
    isRequired: areAllRequired,
    debianPackages: ['webkit2gtk-driver', 'xvfb'],
    otherWaysToGet: [
      'export WEBKIT_DRIVER_PATH=/path/to/WebKitWebDriver XVFB_PATH=/path/to/Xvfb',
      'on macOS or Windows, which lack WebKitGTK: run .ci/run in a node:20-bookworm container',
    ],
  },
];

export function describeAbsence({ name, isRequired, debianPackages, otherWaysToGet }: Browser): string {
  const ways = [`sudo apt-get install ${debianPackages.join(' ')}`, ...otherWaysToGet];
  const outcome = isRequired ? 'and the tests need it' : 'so its tests are skipped';
  return [`${name} was not found, ${outcome}. To get it, do one of these:`, ...ways].join('\n  ');
}

// Finds Chromium for the browser tests, installs it where that needs no password, or says how to.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium';

const PACKAGES = ['chromium', 'fonts-dejavu-core', 'fonts-noto-color-emoji'];

if (!findChromium() && !process.env.CHROMIUM_PATH && process.getuid?.() === 0) {
  const apt = (...words: string[]): unknown =>
    spawnSync('apt-get', words, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  apt('update', '-qq');
  apt('install', '-y', '-qq', ...PACKAGES);
}

if (!findChromium()) {
  console.error(`The browser tests need Chromium or Chrome, and none was found. Do one of these, then try again:

  sudo apt-get install ${PACKAGES.join(' ')}
  npx playwright install chromium
  export CHROMIUM_PATH=/path/to/the/browser`);
  process.exit(1);
}

// Finds the browsers for the tests, installs them where that needs no password, or says how to.
import { spawnSync } from 'node:child_process';
import { BROWSERS, type Browser, describeAbsence } from './browsers';

const missing = (): Browser[] => BROWSERS.filter((browser) => !browser.isPresent());

function apt(...words: string[]): void {
  spawnSync('apt-get', words, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

if (missing().length > 0 && process.getuid?.() === 0) {
  apt('update', '-qq');
  // One at a time, so that a distribution that lacks one still gets the others.
  for (const browser of missing()) apt('install', '-y', '-qq', '--no-install-recommends', ...browser.debianPackages);
}

for (const browser of missing()) {
  console.error(`${describeAbsence(browser)}\n`);
  if (browser.isRequired) process.exitCode = 1;
}

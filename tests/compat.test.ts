// The check of the build is only worth having if it can fail.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ALLOWED } from '../scripts/compat/allowed';
import { checkSite } from '../scripts/compat/check-site';
import { checkScript } from '../scripts/compat/script';
import { checkStyle } from '../scripts/compat/style';

const refused = (findings) => findings.filter(({ feature }) => !(feature in ALLOWED));

test.each([
  'class A { static {} }',
  'await ready',
  '/(?<=a)b/.test(text)',
  'list.at(-1)',
  'list.findLast(isEven)',
  'list.toSorted()',
  'Object.hasOwn(a, b)',
  'new Intl.Segmenter()',
  'if (isWanted) structuredClone(a)',
  'crypto.randomUUID()',
  'new BroadcastChannel(name)',
  'element.replaceChildren()',
  'context.roundRect(0, 0, 1, 1, 1)',
  'not JavaScript',
])('the script `%s` is refused', (code) => {
  expect(refused(checkScript(code))).not.toEqual([]);
});

test.each([
  'a { aspect-ratio: 1 }',
  'a { inset: 0 }',
  'a { height: 100dvh }',
  'a:has(b) { color: red }',
  'a:focus-visible { color: red }',
  'a { & b { color: red } }',
  '@layer base { a { color: red } }',
  '@container (min-width: 1px) { a { color: red } }',
])('the style `%s` is refused', async (css) => {
  expect(refused(await checkStyle(css))).not.toEqual([]);
});

test('what both engines have passes', async () => {
  expect(checkScript('a ??= list?.map(String).join().replaceAll("1", 2n); new ResizeObserver(a)')).toEqual([]);
  expect(await checkStyle('a { display: flex; gap: 1rem; color: var(--text) }')).toEqual([]);
});

test('a site is checked in every folder, and an exception must be in use', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'carom-compat-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'assets'));
  writeFileSync(join(folder, 'sw.js'), 'structuredClone(new OffscreenCanvas(1, 1))');
  writeFileSync(join(folder, 'assets/index.css'), 'a { aspect-ratio: 1 }');
  expect((await checkSite(folder, ['OffscreenCanvas', 'ImageDecoder'])).sort()).toEqual([
    '"ImageDecoder" is allowed but not used',
    `"aspect-ratio" is too new, at ${join(folder, 'assets/index.css')}:1:5`,
    `"structuredClone" is too new, at ${join(folder, 'sw.js')}:1:1`,
  ]);
});

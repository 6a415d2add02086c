// These runs pin what a link means: the defaults, the random draws, the mark's aspect and the step.
// If one changes, links that people have shared now show something else. Mend the code, not the numbers.
import { expect, test } from 'vitest';
import { logosOf, run, settingsFrom, worldFrom } from '../support/worlds';

const FULL_HD = { width: 1920, height: 1080 };

function after(link, steps) {
  const world = worldFrom(link, FULL_HD);
  run(world, steps);
  const last = Object.values(logosOf(world).pop()).map((value) => value * 65536);
  return `${world.bounces} bounces, ${world.corners} corners, last logo ${last.join(' ')}`;
}

test('the default scene, at its start and an hour on', () => {
  expect(after('seed=1', 0)).toMatchInlineSnapshot(`"0 bounces, 0 corners, last logo 13584708 20959184 -215495 96045"`);
  expect(after('seed=1', 216_000)).toMatchInlineSnapshot(
    `"759 bounces, 2 corners, last logo 51121600 36649092 -215495 -96045"`,
  );
});

test('a crowd with the largest seed', () => {
  expect(after('seed=4294967295&count=20&size=6vmin&speed=90vmin', 36_000)).toMatchInlineSnapshot(
    `"11850 bounces, 49 corners, last logo 27781952 53256527 -817804 677029"`,
  );
});

test('a given start in a fixed arena', () => {
  expect(after('arena=800x600&x=0&y=100&angle=45&size=200&speed=300', 36_000)).toMatchInlineSnapshot(
    `"424 bounces, 42 corners, last logo 5200800 24861600 231705 231705"`,
  );
});

test('the defaults', () => {
  expect(settingsFrom('')).toMatchObject({
    art: 'mark',
    size: { amount: 24, unit: 'vmin' },
    speed: { amount: 20, unit: 'vmin' },
    maxSpeed: { amount: 1000, unit: 'vmin' },
    count: 1,
    bg: '#000000',
    trail: 0,
    sound: false,
    counter: false,
  });
});

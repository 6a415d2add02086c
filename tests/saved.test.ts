import { expect, test } from 'vitest';
import { emptySavedData, pictureIds, readSavedData, replaceScene } from '../src/shared/saved';
import version1 from './fixtures/saved-v1.json';

const sceneWith = (text) => ({ parameters: { text }, picture: null, showPicture: false });
const always = () => true;

test('version 1 opens whole', () => {
  expect(readSavedData(version1)).toEqual({ ok: true, data: version1 });
  expect(pictureIds(version1)).toEqual(['first', 'second']);
});

test.each([
  [{ ...version1, version: 2 }, 'unsupported'],
  [{ ...version1, scene: 3 }, 'damaged'],
  ['words', 'damaged'],
  [null, 'damaged'],
])('what cannot be opened is told apart: %#', (stored, code) => {
  expect(readSavedData(stored)).toMatchObject({ ok: false, code });
});

test('the five latest replaced scenes are kept, and bringing one back takes it off the list', () => {
  let data = emptySavedData();
  for (const text of 'abcdefg') data = replaceScene(data, sceneWith(text), always);
  expect(data.earlier).toEqual([...'fedcb'].map(sceneWith));
  expect(replaceScene(data, sceneWith('d'), always).earlier).toEqual([...'gfecb'].map(sceneWith));
});

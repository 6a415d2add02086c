import apngJs from 'apng-js';
import { Bytes } from '../formats/header';
import { pngChunks } from '../formats/png';
import type { Patch, Splitter } from './patches';

/** By the file's number. */
const DISPOSALS: Patch['disposal'][] = ['keep', 'clear', 'restore'];
const BLEND_OVER = 1;

/** The package is CommonJS, and loaders disagree on whether its default export comes wrapped. */
const parseApng = (apngJs as { default?: typeof apngJs }).default ?? apngJs;

export const split: Splitter = (file) => {
  // The library believes the length that a chunk claims, and would allocate gigabytes for it.
  for (const { end } of pngChunks(new Bytes(new Uint8Array(file)))) {
    if (end > file.byteLength) throw new RangeError('A chunk runs past the end of the file.');
  }
  const apng = parseApng(file);
  if (apng instanceof Error) throw apng;
  return apng.frames.map(({ left, top, width, height, delay, blendOp, disposeOp, imageData }) => ({
    x: left,
    y: top,
    width,
    height,
    delayMs: delay,
    blends: blendOp === BLEND_OVER,
    disposal: DISPOSALS[disposeOp] ?? 'keep',
    asStill: () => imageData ?? new Blob(),
  }));
};

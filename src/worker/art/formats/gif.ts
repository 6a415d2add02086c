import type { Bytes, Header } from './header';

const EXTENSION = 0x21;
const IMAGE = 0x2c;

function colorTableBytes(flags: number): number {
  return flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0;
}

/** Answers with an offset past the file's end where the blocks are cut short. */
function skipSubBlocks(bytes: Bytes, start: number): number {
  let at = start;
  while (bytes.at(at) !== 0) at += bytes.at(at) + 1;
  return at + 1;
}

export function readGifHeader(bytes: Bytes): Header {
  let width = bytes.littleEndian(6, 2);
  let height = bytes.littleEndian(8, 2);
  let frames = 0;
  let at = 13 + colorTableBytes(bytes.at(10));
  while (bytes.at(at) === EXTENSION || bytes.at(at) === IMAGE) {
    if (bytes.at(at) === EXTENSION) {
      at = skipSubBlocks(bytes, at + 2);
      continue;
    }
    // Browsers grow the picture to hold a first frame that sticks out of it.
    if (frames++ === 0) {
      width = Math.max(width, bytes.littleEndian(at + 1, 2) + bytes.littleEndian(at + 5, 2));
      height = Math.max(height, bytes.littleEndian(at + 3, 2) + bytes.littleEndian(at + 7, 2));
    }
    at = skipSubBlocks(bytes, at + 11 + colorTableBytes(bytes.at(at + 9)));
  }
  // Many encoders leave out the closing byte, so whole frames are enough.
  return { width, height, frames, complete: frames > 0 && at <= bytes.length };
}

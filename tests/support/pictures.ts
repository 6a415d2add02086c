import { crc32 } from 'node:zlib';
import { PNG } from 'pngjs';

/** A PNG whose pixels `colorAt` gives as [r, g, b, a]. */
export function png(width, height, colorAt = () => [255, 0, 0, 255]) {
  const image = new PNG({ width, height });
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) image.data.set(colorAt(x, y), (y * width + x) * 4);
  return PNG.sync.write(image);
}

export function pngChunk(type, data) {
  const chunk = Buffer.alloc(data.length + 12);
  chunk.writeUInt32BE(data.length);
  chunk.write(type, 4);
  chunk.set(data, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

const AFTER_IHDR = 33;

export const withPngChunk = (file, type, data) =>
  Buffer.concat([file.subarray(0, AFTER_IHDR), pngChunk(type, data), file.subarray(AFTER_IHDR)]);

/** A few bytes that claim to be a picture of any size. */
export function pngClaiming(width, height) {
  const file = png(1, 1);
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(height, 20);
  return file;
}

export const exifWithOrientation = (orientation) =>
  Buffer.from([0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0]);

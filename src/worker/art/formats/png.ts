import type { Bytes, Header } from './header';

const SIGNATURE_BYTES = 8;
/** Length, type and checksum. */
const CHUNK_OVERHEAD_BYTES = 12;

export function readPngHeader(bytes: Bytes): Header {
  const header: Header = { width: 0, height: 0, complete: false, frames: 1 };
  for (let start = SIGNATURE_BYTES; start < bytes.length && !header.complete; ) {
    const type = bytes.latin1(start + 4, 4);
    const data = start + 8;
    const end = start + bytes.bigEndian(start, 4) + CHUNK_OVERHEAD_BYTES;
    if (type === 'IHDR' && start === SIGNATURE_BYTES) {
      header.width = bytes.bigEndian(data, 4);
      header.height = bytes.bigEndian(data + 4, 4);
    }
    if (type === 'acTL') header.frames = bytes.bigEndian(data, 4);
    if (type === 'eXIf') header.exif = { chunkStart: start, chunkEnd: end, dataStart: data };
    header.complete = type === 'IEND';
    start = end;
  }
  return header;
}

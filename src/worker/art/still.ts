import { contextOf, type Host, type Surface } from '../host';
import { wholeOf } from './rects';
import { type Footage, recordReel, scaleToFit } from './reel';
import type { Film } from './reel-art';
import { visibleBounds } from './trim';

/** Trimmed before it is scaled, so that its margin costs nothing and its box is exact. */
export async function filmStill(host: Host, picture: Surface, maxBytes: number): Promise<Film> {
  const size = { width: picture.width, height: picture.height };
  const visible = await visibleBounds(contextOf(picture), wholeOf(size), host);
  const box = visible ?? wholeOf(size);
  const footage: Footage = {
    size,
    extent: box,
    frameCount: 1,
    draw: async (context) => context.drawImage(picture, 0, 0),
  };
  const scale = scaleToFit([footage], maxBytes);
  const bitmaps =
    scale < 1
      ? (await recordReel(host, footage, scale)).bitmaps
      : [await createImageBitmap(picture, box.x, box.y, box.width, box.height)];
  return { durationsMs: [], parts: [{ frames: [0], clips: [] }], reels: [{ size, box, bitmaps, isBlank: !visible }] };
}

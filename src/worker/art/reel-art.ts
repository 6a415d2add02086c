import type { Rect } from '../../shared/geometry';
import type { Art } from './art';
import { unionOf } from './rects';
import { closeAll, type Reel } from './reel';
import type { Part, Storyboard } from './storyboard';
import { tint } from './tint';

/** A storyboard with its pixels: one reel for each of its parts. */
export interface Film extends Storyboard {
  reels: Reel[];
}

function painter(parts: Part[], reels: Reel[], box: Rect): Art['paint'] {
  const shots = new Map(
    parts.flatMap(({ frames }, part) =>
      frames.map((frame, at) => [frame, { reel: reels[part], bitmap: reels[part].bitmaps[at] }] as const),
    ),
  );
  const firstShot = { reel: reels[0], bitmap: reels[0].bitmaps[0] };
  return (context, { width, height }, { color, frame, crisp }) => {
    const { reel, bitmap } = shots.get(frame) ?? firstShot;
    // Shrinking without smoothing would drop whole lines of the picture.
    context.imageSmoothingEnabled = !crisp || width < bitmap.width;
    context.imageSmoothingQuality = 'high';
    context.drawImage(
      bitmap,
      ((reel.box.x - box.x) / box.width) * width,
      ((reel.box.y - box.y) / box.height) * height,
      (reel.box.width / box.width) * width,
      (reel.box.height / box.height) * height,
    );
    if (!color) return;
    const image = context.getImageData(0, 0, width, height);
    tint(image.data, color, reel.tones);
    context.putImageData(image, 0, 0);
  };
}

/** The art owns the reels from now on. */
export function artOf(film: Film): Art {
  const file = {
    kind: 'image',
    frames: Math.max(1, film.durationsMs.length),
    durationsMs: film.durationsMs,
    clips: film.parts.flatMap(({ clips }) => clips.map(({ name, frames }) => ({ name, frames }))),
  };
  function showing(parts: Part[], reels: Reel[]): Art {
    const box = unionOf(reels.map((reel) => (reel.isBlank ? undefined : reel.box))) ?? reels[0].box;
    return {
      info: { ...file, ...reels[0].size },
      box: { width: box.width, height: box.height },
      clips: parts.flatMap(({ clips }) => clips),
      paint: painter(parts, reels, box),
    };
  }

  const whole = showing(film.parts, film.reels);
  whole.dispose = () => closeAll(film.reels.flatMap(({ bitmaps }) => bitmaps));
  if (film.parts.length > 1) {
    const arts = film.parts.map((part, at) => showing([part], [film.reels[at]]));
    whole.partWith = (clipName) => arts.find(({ clips }) => clips.some(({ name }) => name === clipName)) ?? arts[0];
  }
  return whole;
}

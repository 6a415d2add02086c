import type { Rect, Size } from '../../shared/geometry';
import type { Context2d, Scheduler } from '../host';

/** Of 255. Editors and lossy formats leave fainter specks in a margin, which nobody can see. */
const MIN_VISIBLE_ALPHA = 3;
/** A large picture is read in bands, so that it needs little memory and the logo keeps moving. */
const PIXELS_PER_BAND = 1_000_000;

/** The smallest rectangle around a canvas's visible pixels, if it has any. */
export async function visibleBounds(context: Context2d, size: Size, scheduler: Scheduler): Promise<Rect | undefined> {
  const { width, height } = size;
  const bandRows = Math.ceil(PIXELS_PER_BAND / width);
  let left = width;
  let right = -1;
  let top = height;
  let bottom = -1;
  for (let bandTop = 0; bandTop < height; bandTop += bandRows) {
    if (bandTop > 0) await scheduler.breathe();
    const band = context.getImageData(0, bandTop, width, Math.min(bandRows, height - bandTop));
    const { data } = band;
    for (let row = 0; row < band.height; row++) {
      const alphas = row * width * 4 + 3;
      let first = 0;
      while (first < width && data[alphas + first * 4] < MIN_VISIBLE_ALPHA) first++;
      if (first === width) continue;
      let last = width - 1;
      while (data[alphas + last * 4] < MIN_VISIBLE_ALPHA) last--;
      left = Math.min(left, first);
      right = Math.max(right, last);
      top = Math.min(top, bandTop + row);
      bottom = bandTop + row;
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

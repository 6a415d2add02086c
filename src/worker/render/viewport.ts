import type { Rect, Size } from '../../shared/geometry';
import type { Stage } from '../../shared/protocol';

/** More pixels than these cost power and show nothing more. */
const MAX_PIXEL_RATIO = 2;
const MAX_CANVAS_PIXELS = 3840 * 2160;

/** How the world lies on the canvas, in device pixels. */
export interface Viewport {
  pixelRatio: number;
  canvas: Size;
  /** The whole canvas, unless a fixed arena is letterboxed. */
  arena: Rect;
  pixelsPerUnit: number;
}

export function fitViewport(stage: Stage, arena: Size): Viewport {
  const areaLimit = Math.sqrt(MAX_CANVAS_PIXELS / (stage.width * stage.height));
  const pixelRatio = Math.min(stage.devicePixelRatio, MAX_PIXEL_RATIO, areaLimit);
  const whole = (pixels: number): number => Math.max(1, Math.round(pixels));
  const canvas = { width: whole(stage.width * pixelRatio), height: whole(stage.height * pixelRatio) };

  const pixelsPerUnit = Math.min(stage.width / arena.width, stage.height / arena.height) * pixelRatio || 0;
  const width = Math.min(canvas.width, whole(arena.width * pixelsPerUnit));
  const height = Math.min(canvas.height, whole(arena.height * pixelsPerUnit));
  const x = Math.floor((canvas.width - width) / 2);
  const y = Math.floor((canvas.height - height) / 2);
  return { pixelRatio, canvas, arena: { x, y, width, height }, pixelsPerUnit };
}

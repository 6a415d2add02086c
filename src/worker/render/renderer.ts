import type { Look } from './look';
import type { Sprites } from './sprites';

/** Puts sprites on a canvas, and knows nothing of the world. */
export interface Renderer {
  readonly kind: '2d';
  /** The canvas was wiped and shows nothing until the next `draw`. */
  readonly isBlank: boolean;
  setLook(look: Look): void;
  draw(sprites: Sprites): void;
}

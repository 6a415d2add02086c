import type { EngineState } from '../../shared/protocol';
import type { Look } from './look';
import type { Sprites } from './sprites';

/** Puts sprites on a canvas, and knows nothing of the world. */
export interface Renderer {
  readonly kind: EngineState['renderer'];
  /** The canvas was wiped and shows nothing until the next `draw`. */
  readonly isBlank: boolean;
  setLook(look: Look): void;
  draw(sprites: Sprites): void;
  dispose(): void;
}

import type { Size } from '../../shared/geometry';
import type { ArtState } from '../../shared/protocol';
import type { Color } from '../../shared/settings/colors';
import type { Context2d } from '../host';

/** What a logo looks like, at any size. */
export interface Art {
  info: ArtState;
  /** The visible part, which is what touches the walls. */
  box: Size;
  /** Fills an empty canvas of `size` with the box. Without a colour, the art has its own. */
  paint(context: Context2d, size: Size, color: Color | null): void;
  dispose?(): void;
}

/** The colour of the mark and of text where the scene asks for the original. */
export const PLAIN_INK: Color = '#ffffff';

export function stillInfo(kind: ArtState['kind'], { width, height }: Size): ArtState {
  return { kind, width, height, frames: 1, durationsMs: [], clips: [] };
}

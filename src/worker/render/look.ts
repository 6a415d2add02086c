import type { Setup } from '../../shared/protocol';
import type { Color } from '../../shared/settings/colors';
import { CLASSIC_PALETTE } from '../../shared/settings/palettes';
import type { Settings } from '../../shared/settings/table';
import { STEPS_PER_SECOND } from '../../shared/time';
import type { Art } from '../art/art';
import type { Host } from '../host';
import type { Rules } from '../sim/rules';
import { Stamps } from './stamps';
import { fitViewport, type Viewport } from './viewport';

/** Null stands for the art's own colours. */
export type Palette = (Color | null)[];

/** All that drawing needs besides the world. It changes rarely, and is replaced whole. */
export interface Look {
  art: Art;
  viewport: Viewport;
  background: Color;
  palette: Palette;
  trailSteps: number;
  celebrates: boolean;
  stamps: Stamps;
  /** Equal for looks that draw the same art the same way. */
  signature: string;
}

/** Neighbours that are alike are merged, the last and first too, so that a bounce never keeps the colour. */
export function resolvePalette(colors: Settings['colors'], art: Art): Palette {
  const wanted = colors ?? (art.info.kind === 'image' ? 'original' : CLASSIC_PALETTE);
  if (wanted === 'original') return [null];
  const palette = wanted.filter((color, index) => color !== wanted[index - 1]);
  return palette.length > 1 && palette[0] === palette[palette.length - 1] ? palette.slice(0, -1) : palette;
}

/** Answers with `previous` itself where nothing about it changed, and otherwise frees it. */
export function createLook(host: Host, setup: Setup, rules: Rules, art: Art, previous: Look | undefined): Look {
  const { settings, stage, reducedMotion } = setup;
  const plain = {
    viewport: fitViewport(stage, rules.arena),
    background: settings.bg,
    palette: resolvePalette(settings.colors, art),
    trailSteps: reducedMotion ? 0 : Math.round(settings.trail * STEPS_PER_SECOND),
    celebrates: !reducedMotion,
  };
  const signature = JSON.stringify([plain, rules.box, rules.arena]);
  if (previous?.art === art && previous.signature === signature) return previous;

  previous?.stamps.clear();
  const inPixels = (units: number): number => Math.max(1, Math.round(units * plain.viewport.pixelsPerUnit));
  const logoPx = { width: inPixels(rules.box.width), height: inPixels(rules.box.height) };
  return { ...plain, art, signature, stamps: new Stamps(host, art, plain.palette, logoPx) };
}

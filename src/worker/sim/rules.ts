import { type Length, type Size, toPixels, vmin } from '../../shared/geometry';
import type { Settings } from '../../shared/settings/table';
import { STEPS_PER_SECOND } from '../../shared/time';
import { onLattice } from './lattice';

/** A logo always has a tenth of each side to travel in; with none it would rattle and score at every step. */
const MAX_SHARE_OF_ARENA = 0.9;
const MIN_ARENA_SIDE = 16;
/** A third of the shorter side a step, so a step never needs more than four reflections. */
export const TOP_SPEED = vmin(2000);

/** A scene in world units and steps. */
export interface Rules {
  arena: Size;
  box: Size;
  /** The arena is too small to move in, so logos rest at its centre. */
  cramped: boolean;
  count: number;
  speedPerStep: number;
  maxSpeedPerStep: number;
  start: { seed: number; angleDegrees: number | null; x: number | null; y: number | null };
}

/** `art` gives only the box's aspect. */
export function resolveRules(settings: Settings, stage: Size, art: Size): Rules {
  const { width, height } = settings.arena ?? stage;
  const arena = { width: onLattice(width), height: onLattice(height) };
  const pixels = (length: Length): number => toPixels(length, arena);

  const scale = Math.min(
    pixels(settings.size) / Math.max(art.width, art.height),
    (arena.width * MAX_SHARE_OF_ARENA) / art.width,
    (arena.height * MAX_SHARE_OF_ARENA) / art.height,
  );
  const maxSpeed = Math.min(pixels(settings.maxSpeed), pixels(TOP_SPEED));
  const cramped = Math.min(arena.width, arena.height) < MIN_ARENA_SIDE;
  return {
    arena,
    box: { width: onLattice(art.width * scale), height: onLattice(art.height * scale) },
    cramped,
    count: settings.count,
    speedPerStep: cramped ? 0 : Math.min(pixels(settings.speed), maxSpeed) / STEPS_PER_SECOND,
    maxSpeedPerStep: maxSpeed / STEPS_PER_SECOND,
    start: {
      seed: settings.seed ?? 0,
      angleDegrees: settings.angle,
      x: settings.x && pixels(settings.x),
      y: settings.y && pixels(settings.y),
    },
  };
}

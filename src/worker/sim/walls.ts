import { clamp } from '../../shared/geometry';
import type { Axis } from './bodies';

const MAX_REFLECTIONS = 8;

/** The wall that was hit last on an axis. As numbers, `x + 2 * y` indexes the list of corners. */
export const LOW_WALL = 0;
export const HIGH_WALL = 1;
export const NO_WALL = -1;
export type Wall = typeof LOW_WALL | typeof HIGH_WALL | typeof NO_WALL;

/** Brings a box that has crossed a wall back inside, by reflecting its overshoot. Touching is not yet a hit. */
export function reflect(axis: Axis, logo: number, side: number): Wall {
  const room = side - axis.size[logo];
  let position = axis.position[logo];
  let wall: Wall = NO_WALL;
  for (let turns = 0; turns < MAX_REFLECTIONS && (position < 0 || position > room); turns++) {
    wall = position < 0 ? LOW_WALL : HIGH_WALL;
    position = position < 0 ? -position : 2 * room - position;
    axis.velocity[logo] = 0 - axis.velocity[logo];
  }
  axis.position[logo] = clamp(position, 0, room);
  return wall;
}

/** Where a point on an endless straight line lies once the line is folded between 0 and `room`. */
export function fold(position: number, room: number): number {
  if (position >= 0 && position <= room) return position;
  if (room <= 0) return 0;
  const phase = Math.abs(position) % (2 * room);
  return phase <= room ? phase : 2 * room - phase;
}

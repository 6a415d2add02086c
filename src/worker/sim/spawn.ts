import { clamp } from '../../shared/geometry';
import type { Axis, Bodies } from './bodies';
import { onLattice } from './lattice';
import { DRAW, random } from './random';
import type { Rules } from './rules';

/** A seeded direction keeps this far from both axes; flatter paths are dull to watch. */
const MIN_SLOPE_DEGREES = 20;

function seededAngleDegrees(seed: number, logo: number): number {
  const slope = MIN_SLOPE_DEGREES + random(seed, logo, DRAW.slope) * (90 - 2 * MIN_SLOPE_DEGREES);
  return slope + 90 * Math.floor(random(seed, logo, DRAW.quadrant) * 4);
}

/** Gives a logo the start that the scene and its index decide. */
export function spawn(bodies: Bodies, logo: number, rules: Rules): void {
  const { arena, box, start } = rules;
  const radians = ((start.angleDegrees ?? seededAngleDegrees(start.seed, logo)) * Math.PI) / 180;

  const place = (axis: Axis, side: number, size: number, draw: number, given: number | null, heading: number): void => {
    const room = side - size;
    const wanted = logo === 0 && given !== null ? given : random(start.seed, logo, draw) * room;
    axis.size[logo] = size;
    axis.position[logo] = onLattice(rules.cramped ? room / 2 : clamp(wanted, 0, room));
    axis.heading[logo] = heading;
    axis.velocity[logo] = onLattice(heading * rules.speedPerStep);
  };
  place(bodies.x, arena.width, box.width, DRAW.x, start.x, Math.cos(radians));
  place(bodies.y, arena.height, box.height, DRAW.y, start.y, Math.sin(radians));
  bodies.tint[logo] = logo;
}

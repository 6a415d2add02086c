import { onLattice, POINTS_PER_UNIT } from './lattice';
import type { World } from './world';

/** `Math.hypot` differs between engines; a square root is exact on all of them. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Sets a velocity from outside the step: under the speed limit, and on the lattice that free flight needs. */
export function setVelocity(
  { bodies, rules }: World,
  logo: number,
  x: number,
  y: number,
  limit = rules.maxSpeedPerStep,
): void {
  const speed = magnitude(x, y);
  const allowed = Math.min(limit, rules.maxSpeedPerStep);
  // Rounding to the lattice can leave a logo at the limit a hair over it. It must come back unchanged.
  const scale = speed > allowed + 1 / POINTS_PER_UNIT ? allowed / speed : 1;
  bodies.x.velocity[logo] = onLattice(x * scale);
  bodies.y.velocity[logo] = onLattice(y * scale);
}

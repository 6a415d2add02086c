/**
 * Positions, sizes and displacements are multiples of 1/65536. Their sums are then exact in float64, so walking from
 * wall to wall agrees with stepping bit for bit, on every JavaScript engine.
 */
export const POINTS_PER_UNIT = 65_536;

export function onLattice(value: number): number {
  // Adding zero turns -0 into 0.
  return Math.round(value * POINTS_PER_UNIT) / POINTS_PER_UNIT + 0;
}

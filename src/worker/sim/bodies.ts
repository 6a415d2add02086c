/** One direction of travel. x and y follow the same rules, so code is written once for an axis. */
export interface Axis {
  /** The box's left or top edge, from 0 to the arena's side less `size`. */
  position: Float64Array;
  /** Displacement per step. */
  velocity: Float64Array;
  size: Float64Array;
  /** Unrounded velocity over the scene's speed, as of its last change: it keeps the direction through any speed, even 0. */
  heading: Float64Array;
}

/** Every logo, one typed array a field. The arrays may be longer than `count`. */
export interface Bodies {
  count: number;
  x: Axis;
  y: Axis;
  /** The logo's first place in the palette, plus its bounces. */
  tint: Uint32Array;
}

function createAxis(capacity: number): Axis {
  const column = (): Float64Array => new Float64Array(capacity);
  return { position: column(), velocity: column(), size: column(), heading: column() };
}

export function createBodies(capacity: number): Bodies {
  return { count: 0, x: createAxis(capacity), y: createAxis(capacity), tint: new Uint32Array(capacity) };
}

function columns({ x, y, count: _count, ...rest }: Bodies): (Float64Array | Uint32Array)[] {
  return [...Object.values(x), ...Object.values(y), ...Object.values(rest)];
}

/** A copy with room for `capacity` logos. Those that do not fit are dropped. */
export function copyBodies(source: Bodies, capacity = source.count): Bodies {
  const copy = createBodies(capacity);
  copy.count = Math.min(source.count, capacity);
  const from = columns(source);
  for (const [index, column] of columns(copy).entries()) column.set(from[index].subarray(0, copy.count));
  return copy;
}

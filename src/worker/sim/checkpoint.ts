import type { Checkpoint } from '../../shared/protocol';
import { PLACED } from './bodies';
import { place, placementOf } from './placement';
import type { Rules } from './rules';
import { createWorld, setCount, type World } from './world';

/** It is taken every second, so it must stay small. The rest of a larger crowd resume from their starts. */
const MAX_LOGOS = 500;

export function checkpointOf(world: World): Checkpoint {
  const { step, bounces, corners, touched, nextId, bodies } = world;
  const logos = Array.from({ length: Math.min(bodies.count, MAX_LOGOS) }, (_, logo) => placementOf(world, logo));
  const placed = logos.filter(({ index }) => bodies.flags[index] & PLACED).map(({ id }) => id);
  return { step, bounces, corners, touched, nextId, count: bodies.count, logos, placed };
}

export function worldAt(
  { step, bounces, corners, touched, nextId, count, logos, placed }: Checkpoint,
  rules: Rules,
): World {
  const world = { ...createWorld(rules), step, bounces, corners, touched, wokeAtStep: step };
  setCount(world, 0);
  for (const placement of logos) {
    const logo = place(world, placement);
    if (logo >= 0 && placed.includes(placement.id)) world.bodies.flags[logo] |= PLACED;
  }
  world.hasPlaced = placed.length > 0;
  world.nextId = Math.max(...logos.map(({ id }) => id)) + 1;
  setCount(world, Math.min(count, rules.maxCount));
  world.nextId = Math.max(world.nextId, nextId);
  return world;
}

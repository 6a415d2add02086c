import { type Axis, type Bodies, copyBodies, createBodies } from './bodies';
import { onLattice } from './lattice';
import type { Rules } from './rules';
import { spawn } from './spawn';

/** The whole state of a run. Plain data, so it can be copied and posted between threads. */
export interface World {
  rules: Rules;
  bodies: Bodies;
  step: number;
  bounces: number;
  corners: number;
}

export function createWorld(rules: Rules): World {
  const world = { rules, bodies: createBodies(rules.count), step: 0, bounces: 0, corners: 0 };
  fillCount(world);
  return world;
}

export function copyWorld(world: World): World {
  return { ...world, bodies: copyBodies(world.bodies) };
}

function fillCount({ bodies, rules }: World): void {
  while (bodies.count < rules.count) spawn(bodies, bodies.count++, rules);
}

function refitAxis(axis: Axis, count: number, side: 'width' | 'height', before: Rules, after: Rules): void {
  const { position, velocity, size, heading } = axis;
  for (let logo = 0; logo < count; logo++) {
    const roomBefore = before.arena[side] - size[logo];
    size[logo] = after.box[side];
    const room = after.arena[side] - size[logo];
    if (before.cramped || after.cramped) position[logo] = onLattice(room / 2);
    else if (room !== roomBefore) position[logo] = onLattice((position[logo] / roomBefore) * room);

    if (after.speedPerStep === before.speedPerStep) continue;
    // Bounces turn the velocity and leave the heading behind.
    if (velocity[logo] * heading[logo] < 0) heading[logo] = -heading[logo];
    velocity[logo] = onLattice(heading[logo] * after.speedPerStep);
  }
}

/** Carries a run over to new rules. Logos keep their relative place and direction, and nothing scores. */
export function changeRules(world: World, rules: Rules): void {
  const before = world.rules;
  world.rules = rules;
  if (before.cramped && world.step === 0) {
    // The run has not begun, as in a frame that loads with no size: it takes its true start now.
    world.bodies = createBodies(rules.count);
  } else if (rules.count !== world.bodies.count) {
    world.bodies = copyBodies(world.bodies, rules.count);
  }
  refitAxis(world.bodies.x, world.bodies.count, 'width', before, rules);
  refitAxis(world.bodies.y, world.bodies.count, 'height', before, rules);
  fillCount(world);
}

/** Nothing will move until the rules change. */
export function isAtRest({ rules }: World): boolean {
  return rules.speedPerStep === 0;
}

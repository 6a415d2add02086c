import { HELD, JOSTLED, SETTLED, SUPPORTED, WAS_JOSTLED } from './bodies';
import { Collider } from './collisions/collider';
import type { EventBuffer } from './events';
import { onLattice } from './lattice';
import { meetWalls } from './rebound';
import type { World } from './world';

/** Gravity, friction, the speed limit, then the move: semi-implicit Euler. */
function accelerateAndMove({ bodies, rules }: World): void {
  const { x, y, flags, count } = bodies;
  const { gravity, drag, maxSpeedPerStep } = rules;
  for (let logo = 0; logo < count; logo++) {
    const was = flags[logo];
    flags[logo] = (was & ~(JOSTLED | WAS_JOSTLED | SUPPORTED)) | (was & JOSTLED ? WAS_JOSTLED : 0);
    x.previous[logo] = x.position[logo];
    y.previous[logo] = y.position[logo];
    if (was & (HELD | SETTLED)) continue;

    let across = x.velocity[logo] * drag;
    let down = (y.velocity[logo] + gravity) * drag;
    const speedSquared = across * across + down * down;
    if (speedSquared > maxSpeedPerStep * maxSpeedPerStep) {
      const scale = maxSpeedPerStep / Math.sqrt(speedSquared);
      across *= scale;
      down *= scale;
    }
    // Only the displacement is rounded. A rounded velocity would stall under weak friction.
    x.velocity[logo] = across;
    y.velocity[logo] = down;
    x.position[logo] += onLattice(across);
    y.position[logo] += onLattice(down);
  }
}

/** The motion of a step that is not free flight. */
export class Forces {
  private readonly collider = new Collider();

  move(world: World, events: EventBuffer): void {
    accelerateAndMove(world);
    if (world.rules.collide !== 'off') this.collider.resolve(world);
    world.asleep = meetWalls(world, events);
  }
}

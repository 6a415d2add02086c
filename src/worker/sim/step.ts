import type { EventBuffer } from './events';
import { NO_WALL, reflect, type Wall } from './walls';
import type { World } from './world';

/** A step with any wall hit is one bounce. With a hit on both axes it is also one corner. There is no tolerance. */
function score(world: World, logo: number, wallX: Wall, wallY: Wall, events: EventBuffer): void {
  world.bodies.tint[logo]++;
  events.bounce(world.step, logo, ++world.bounces);
  if (wallX !== NO_WALL && wallY !== NO_WALL) events.corner(world.step, logo, ++world.corners, wallX + 2 * wallY);
}

export function step(world: World, events: EventBuffer): void {
  const { count, x, y } = world.bodies;
  const { width, height } = world.rules.arena;
  world.step++;
  for (let logo = 0; logo < count; logo++) {
    const left = x.position[logo] + x.velocity[logo];
    const top = y.position[logo] + y.velocity[logo];
    x.position[logo] = left;
    y.position[logo] = top;
    if (left < 0 || top < 0 || left + x.size[logo] > width || top + y.size[logo] > height) {
      score(world, logo, reflect(x, logo, width), reflect(y, logo, height), events);
    }
  }
}

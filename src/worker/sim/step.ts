import { stepClips } from './clips';
import { EventBuffer } from './events';
import type { Forces } from './forces';
import { readmitClearLogos, score } from './scoring';
import { reflect } from './walls';
import type { World } from './world';

function stepFreely(world: World, events: EventBuffer): void {
  const { count, x, y } = world.bodies;
  const { width, height } = world.rules.arena;
  const { position: lefts, velocity: across, size: widths } = x;
  const { position: tops, velocity: down, size: heights } = y;
  for (let logo = 0; logo < count; logo++) {
    const left = lefts[logo] + across[logo];
    const top = tops[logo] + down[logo];
    lefts[logo] = left;
    tops[logo] = top;
    if (left < 0 || top < 0 || left + widths[logo] > width || top + heights[logo] > height) {
      score(world, logo, reflect(x, logo, width), reflect(y, logo, height), events);
    }
  }
}

/** Steps worlds. It owns the working memory, so that a step allocates nothing; none of it outlasts a step. */
export class Stepper {
  readonly events = new EventBuffer();

  /** `forces` must be there before a world that is not in free flight is stepped. Its code loads on demand. */
  constructor(public forces?: Forces) {}

  step(world: World): void {
    world.step++;
    // Before the walls, so that the clip that a hit starts shows its first frame in this step.
    if (world.rules.clips) stepClips(world.bodies, world.rules.clips, world.step, this.events);
    if (world.rules.freeFlight) stepFreely(world, this.events);
    else if (!world.asleep) (this.forces as Forces).move(world, this.events);
    if (world.hasPlaced) readmitClearLogos(world);
  }
}

// Free flight without stepping: each logo is walked from wall to wall.
import type { Axis } from './bodies';
import type { World } from './world';

/** Follows one logo along one axis. Every quantity is on the lattice, so the arithmetic is exact. */
class AxisWalk {
  /** The step of the next wall hit, counted from the start of the walk. */
  nextHit = 0;
  private lastHit = 0;
  private speed = 0;
  private room = 0;
  private forward = true;
  /** Distance to the wall ahead, at `lastHit`. */
  private ahead = 0;

  begin(axis: Axis, logo: number, side: number): void {
    this.room = side - axis.size[logo];
    this.speed = Math.abs(axis.velocity[logo]);
    this.forward = axis.velocity[logo] >= 0;
    this.ahead = this.forward ? this.room - axis.position[logo] : axis.position[logo];
    this.lastHit = 0;
    this.nextHit = this.speed === 0 ? Number.POSITIVE_INFINITY : Math.floor(this.ahead / this.speed) + 1;
  }

  passHit(): void {
    this.ahead -= (this.nextHit - this.lastHit) * this.speed;
    while (this.ahead < 0) {
      this.ahead += this.room;
      this.forward = !this.forward;
    }
    this.lastHit = this.nextHit;
    this.nextHit += Math.floor(this.ahead / this.speed) + 1;
  }

  /** Writes back the state at `step`, which lies before `nextHit`. */
  end(axis: Axis, logo: number, step: number): void {
    const ahead = this.ahead - (step - this.lastHit) * this.speed;
    axis.position[logo] = this.forward ? this.room - ahead : ahead;
    axis.velocity[logo] = this.forward ? this.speed : -this.speed;
  }
}

/** Leaves the world exactly as `steps` steps would, without their events. */
export function fly(world: World, steps: number): void {
  const { bodies, rules } = world;
  const across = new AxisWalk();
  const down = new AxisWalk();
  for (let logo = 0; logo < bodies.count; logo++) {
    across.begin(bodies.x, logo, rules.arena.width);
    down.begin(bodies.y, logo, rules.arena.height);
    let bounces = 0;
    while (across.nextHit <= steps || down.nextHit <= steps) {
      const lead = across.nextHit - down.nextHit;
      if (lead <= 0) across.passHit();
      if (lead >= 0) down.passHit();
      if (lead === 0) world.corners++;
      bounces++;
    }
    across.end(bodies.x, logo, steps);
    down.end(bodies.y, logo, steps);
    bodies.tint[logo] += bounces;
    world.bounces += bounces;
  }
  world.step += steps;
}

/** The average over a long flight, for all logos together. */
export function wallHitsPerStep({ bodies, rules }: World): number {
  const rate = (axis: Axis, logo: number, side: number): number =>
    axis.velocity[logo] === 0 ? 0 : Math.min(1, Math.abs(axis.velocity[logo]) / (side - axis.size[logo]));
  let hits = 0;
  for (let logo = 0; logo < bodies.count; logo++) {
    hits += rate(bodies.x, logo, rules.arena.width) + rate(bodies.y, logo, rules.arena.height);
  }
  return hits;
}

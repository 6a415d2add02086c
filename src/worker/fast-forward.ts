import { formatNumber } from '../shared/format';
import { MAX_SEEK_WALL_HITS } from '../shared/limits';
import { failure, type Result } from '../shared/result';
import { STEPS_PER_SECOND } from '../shared/time';
import type { Scheduler } from './host';
import { fly, wallHitsPerStep } from './sim/flight';
import type { World } from './sim/world';

/** A few milliseconds of work, so that frames go on between slices. */
const WALL_HITS_PER_SLICE = 250_000;

export function checkDistance(world: World, steps: number): Result {
  const hitsPerStep = wallHitsPerStep(world);
  const maxSteps = Math.min(MAX_SEEK_WALL_HITS / hitsPerStep, Number.MAX_SAFE_INTEGER - world.step);
  if (steps <= maxSteps) return { ok: true };
  const seconds = (count: number): string => formatNumber(Math.floor(count / STEPS_PER_SECOND));
  return failure(
    'too-large',
    `${seconds(steps)} s is too far; the limit is ${formatNumber(MAX_SEEK_WALL_HITS)} wall hits, which is ${seconds(maxSteps)} s of this scene.`,
  );
}

/** Advances a world in slices, with no events on the way. */
export async function fastForward(world: World, steps: number, scheduler: Scheduler): Promise<void> {
  const sliceSteps = Math.ceil(WALL_HITS_PER_SLICE / wallHitsPerStep(world));
  for (let left = steps; left > 0; left -= sliceSteps) {
    fly(world, Math.min(left, sliceSteps));
    if (left > sliceSteps) await scheduler.breathe();
  }
}

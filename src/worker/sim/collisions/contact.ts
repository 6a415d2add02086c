import type { Bodies } from '../bodies';

/** Where `measure` writes: the unit normal from the first logo to the second, and how deep they overlap along it. */
export const NORMAL_X = 0;
export const NORMAL_Y = 1;
export const DEPTH = 2;
export const CONTACT_FIELDS = 3;

/**
 * Both shapes look at where the logos were when the step began, so that two that have sunk past each other's centres
 * are still pushed back the way they came. A negative depth is a gap.
 */
export function measure(
  bodies: Bodies,
  one: number,
  other: number,
  isRound: boolean,
  out: Float64Array,
  at: number,
): void {
  const { x, y } = bodies;
  const offsetX = (x.size[other] - x.size[one]) / 2;
  const offsetY = (y.size[other] - y.size[one]) / 2;
  const nowX = x.position[other] - x.position[one] + offsetX;
  const nowY = y.position[other] - y.position[one] + offsetY;
  const wasX = x.previous[other] - x.previous[one] + offsetX;
  const wasY = y.previous[other] - y.previous[one] + offsetY;

  let normalX = 0;
  let normalY = 0;
  let reach = 0;
  if (isRound) {
    reach = (Math.max(x.size[one], y.size[one]) + Math.max(x.size[other], y.size[other])) / 2;
    const hasPassed = nowX * wasX + nowY * wasY <= 0;
    const towardsX = hasPassed ? wasX : nowX;
    const towardsY = hasPassed ? wasY : nowY;
    const distance = Math.sqrt(towardsX * towardsX + towardsY * towardsY);
    // Logos on the very same spot may part in any direction.
    normalX = distance === 0 ? 0.6 : towardsX / distance;
    normalY = distance === 0 ? -0.8 : towardsY / distance;
  } else {
    const reachX = (x.size[one] + x.size[other]) / 2;
    const reachY = (y.size[one] + y.size[other]) / 2;
    const isClear = Math.abs(nowX) >= reachX || Math.abs(nowY) >= reachY;
    const fromX = isClear ? nowX : wasX;
    const fromY = isClear ? nowY : wasY;
    const isSideBySide = Math.abs(fromX) - reachX > Math.abs(fromY) - reachY;
    reach = isSideBySide ? reachX : reachY;
    if (isSideBySide) normalX = fromX < 0 ? -1 : 1;
    else normalY = fromY < 0 ? -1 : 1;
  }
  out[at + NORMAL_X] = normalX;
  out[at + NORMAL_Y] = normalY;
  out[at + DEPTH] = reach - (nowX * normalX + nowY * normalY);
}

import { formatNumber } from '../shared/format';
import { type Length, toPixels, writeLength } from '../shared/geometry';
import type { Remark } from '../shared/result';
import type { Settings } from '../shared/settings/table';
import { STEPS_PER_SECOND } from '../shared/time';
import { type Rules, TOP_SPEED } from './sim/rules';

/** Less than anyone can see, and more than rounding. */
const TOLERANCE_PX = 0.001;

/** The settings that are out of range only in this arena, and were clamped to it. */
export function arenaRemarks(settings: Settings, rules: Rules): Remark[] {
  if (rules.cramped) return [];
  const { arena, box } = rules;
  const check = (name: 'x' | 'y' | 'speed' | 'maxSpeed', limitPx: number, reason: string): Remark[] => {
    const given: Length | null = settings[name];
    if (!given || toPixels(given, arena) <= limitPx + TOLERANCE_PX) return [];
    const used = formatNumber(Math.round(limitPx));
    return [{ subject: name, message: `“${name}=${writeLength(given)}” is ${reason}, so ${used} px is used.` }];
  };
  return [
    ...check('x', arena.width - box.width, 'off this screen'),
    ...check('y', arena.height - box.height, 'off this screen'),
    ...check('speed', rules.maxSpeedPerStep * STEPS_PER_SECOND, 'over the speed limit'),
    ...check('maxSpeed', toPixels(TOP_SPEED, arena), `over ${TOP_SPEED.amount}vmin`),
  ];
}

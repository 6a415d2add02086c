import { formatCorner, formatDuration } from '../../../shared/format';
import { MAX_FORECAST_LOGOS } from '../../../shared/limits';
import { STEPS_PER_SECOND } from '../../../shared/time';
import type { State } from '../../app/state';

export const FORECAST_EVERY_MS = 500;

export function describeForecast(state: State | undefined): string {
  if (state?.nextCorner) {
    const seconds = Math.ceil((state.nextCorner.step - state.step) / STEPS_PER_SECOND);
    return `Next corner in ${formatDuration(seconds)}, ${formatCorner(state.nextCorner.corner)}`;
  }
  if (state?.forecast === 'none') return 'No corner within a year';
  if (state?.forecast !== 'unknowable') return 'Working out the next corner…';
  return state.count > MAX_FORECAST_LOGOS
    ? `No forecast for over ${MAX_FORECAST_LOGOS} logos`
    : 'No forecast while forces act on the logo';
}

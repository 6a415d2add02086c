import { STEPS_PER_SECOND } from '../../shared/time';
import type { Bodies } from '../sim/bodies';

/** Just over a third of a second: no second ever holds more than three changes, the limit of WCAG 2.3.1. */
const MIN_HOLD_STEPS = STEPS_PER_SECOND / 3 + 1;

/** Each logo's colour as drawn. It follows the true colour, but never fast enough to flash. */
export class SteadyColors {
  /** Each logo's place in the palette. */
  shown = new Uint8Array(0);
  private tints = new Uint32Array(0);
  private heldUntilStep = new Float64Array(0);
  private paletteLength = 0;

  /** The next update shows the true colours at once. */
  release(): void {
    this.paletteLength = 0;
  }

  update({ count, tint }: Bodies, paletteLength: number, timeSteps: number): void {
    if (count !== this.shown.length || paletteLength !== this.paletteLength) {
      this.paletteLength = paletteLength;
      this.tints = tint.slice(0, count);
      this.shown = Uint8Array.from(this.tints, (value) => value % paletteLength);
      this.heldUntilStep = new Float64Array(count);
    }
    const { shown, tints, heldUntilStep } = this;
    for (let logo = 0; logo < count; logo++) {
      if (tints[logo] === tint[logo] || timeSteps < heldUntilStep[logo]) continue;
      tints[logo] = tint[logo];
      shown[logo] = tint[logo] % paletteLength;
      heldUntilStep[logo] = timeSteps + MIN_HOLD_STEPS;
    }
  }
}

import { CORNERS } from '../../shared/geometry';
import type { CaromEvent } from '../../shared/protocol';

/** For each kind, between two drains. A crowd's events are capped; its counts never are. */
export const MAX_EVENTS_PER_KIND = 64;

const BOUNCE = -1;
const FIELDS = 4;

/** A step records events here and calls nobody. */
export class EventBuffer {
  private readonly records = new Float64Array(2 * MAX_EVENTS_PER_KIND * FIELDS);
  private bounces = 0;
  private corners = 0;

  get isEmpty(): boolean {
    return this.bounces + this.corners === 0;
  }

  bounce(step: number, logo: number, total: number): void {
    if (this.bounces === MAX_EVENTS_PER_KIND) return;
    this.record(BOUNCE, step, logo, total);
    this.bounces++;
  }

  /** Corners have their own allowance, so that a crowd's bounces cannot push them out. */
  corner(step: number, logo: number, total: number, cornerIndex: number): void {
    if (this.corners === MAX_EVENTS_PER_KIND) return;
    this.record(cornerIndex, step, logo, total);
    this.corners++;
  }

  drain(): CaromEvent[] {
    const events = Array.from({ length: this.bounces + this.corners }, (_, index): CaromEvent => {
      const [kind, step, logo, total] = this.records.subarray(index * FIELDS);
      return kind === BOUNCE
        ? { type: 'bounce', step, logo, bounces: total }
        : { type: 'corner', step, logo, corner: CORNERS[kind], corners: total };
    });
    this.bounces = 0;
    this.corners = 0;
    return events;
  }

  private record(kind: number, step: number, logo: number, total: number): void {
    const at = (this.bounces + this.corners) * FIELDS;
    this.records[at] = kind;
    this.records[at + 1] = step;
    this.records[at + 2] = logo;
    this.records[at + 3] = total;
  }
}

import { computed } from '@preact/signals';
import type { HandInput, PointerSample } from '../../shared/protocol';
import type { Run } from './run';

/** Carries gestures on the stage to the engine, which decides what they do. Moves cross at most once a frame. */
export class Hand {
  readonly selected = computed(() => this.run.hand.value?.selected ?? null);
  /** Settles when all that was sent is in force. */
  idle: Promise<unknown> = Promise.resolve();
  /** The latest sample of each pointer that is down. */
  private readonly pressed = new Map<number, PointerSample>();
  private readonly unsent = new Map<number, PointerSample>();
  private callsInFlight = 0;
  private frameRequest: number | undefined;

  constructor(private readonly run: Run) {}

  get isPressing(): boolean {
    return this.pressed.size > 0;
  }

  isDown(pointer: number): boolean {
    return this.pressed.has(pointer);
  }

  point(sample: PointerSample): void {
    if (sample.type === 'up') this.pressed.delete(sample.pointer);
    else if (sample.type !== 'hover') this.pressed.set(sample.pointer, sample);
    if (sample.type === 'down' || sample.type === 'up') this.send(sample);
    else this.unsent.set(sample.pointer, sample);
    this.frameRequest ??= requestAnimationFrame(this.frame);
  }

  /** The one way back, whatever broke the gesture off. Answers whether there was one. */
  cancel(pointer?: number): boolean {
    if (pointer === undefined ? !this.isPressing : !this.isDown(pointer)) return false;
    if (pointer === undefined) this.pressed.clear();
    else this.pressed.delete(pointer);
    this.send({ type: 'cancel', pointer });
    return true;
  }

  /** Moves that were waiting for a frame go first. */
  send(...inputs: HandInput[]): void {
    const batch = [...this.unsent.values(), ...inputs];
    this.unsent.clear();
    if (batch.length === 0) return;
    this.callsInFlight++;
    this.idle = this.run
      .ask((engine) => engine.handle(batch))
      .then(
        (state) => {
          this.run.hand.value = state;
        },
        () => this.pressed.clear(),
      )
      .finally(() => this.callsInFlight--);
  }

  private readonly frame = (timeMs: number): void => {
    // An engine that is behind gets the latest move when it is ready, and never a backlog.
    if (this.callsInFlight === 0) {
      // A pointer that is held still is heard from too, since holding pours.
      for (const [pointer, sample] of this.pressed) {
        if (!this.unsent.has(pointer)) this.unsent.set(pointer, { ...sample, type: 'move', timeMs });
      }
      this.send();
    }
    this.frameRequest = this.isPressing || this.unsent.size > 0 ? requestAnimationFrame(this.frame) : undefined;
  };
}

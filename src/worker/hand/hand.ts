import type { Point } from '../../shared/geometry';
import type { HandCommand, HandInput, HandState, PointerSample } from '../../shared/protocol';
import { isSame } from '../../shared/same';
import type { Host } from '../host';
import type { Companion, Playback } from '../playback';
import { OPAQUE } from '../render/sprites';
import { toWorld } from '../render/viewport';
import { indexOfId } from '../sim/bodies';
import { kick } from '../sim/kick';
import { roomOf } from '../sim/placement';
import { type World, wake } from '../sim/world';
import { Drag } from './drag';
import { Edits, revert } from './edits';
import type { Gesture } from './gesture';
import { Picker } from './picker';
import { Pour, pourOne } from './pour';
import { Selection } from './selection';

/** In CSS pixels: how far beside a logo a finger may land, and how far a press may wander and still be a tap. */
const TOUCH_SLOP_PX = 14;
const MOUSE_TAP_SLOP_PX = 3;
const GHOST_ALPHA = Math.round(0.3 * OPAQUE);

/** Everything that a user does to the logos themselves. It sits with the run, because only that knows where they are. */
export class Hand implements Companion {
  private readonly gestures = new Map<number, Gesture>();
  private readonly edits = new Edits();
  private readonly selection = new Selection(this.edits);
  private readonly picker: Picker;
  private hover: Point | undefined;
  private reported: HandState | undefined;
  private hasChanged = false;
  private isRefused = false;

  constructor(
    host: Host,
    private readonly playback: Playback,
  ) {
    this.picker = new Picker(host, playback.composer);
  }

  /** The path ahead is in the user's hands. */
  get isBusy(): boolean {
    return this.drags().length > 0 || this.selection.isSteered;
  }

  get wantsSteps(): boolean {
    return this.selection.isSteered;
  }

  handle(inputs: HandInput[]): HandState {
    const selected = this.selection.logoIn(this.world);
    this.hasChanged = false;
    for (const input of inputs) this.take(input);
    if (this.hasChanged) this.playback.pathChanged();
    this.reported = this.state();
    if (this.hasChanged || selected !== this.selection.logoIn(this.world)) this.playback.refresh();
    return this.reported;
  }

  /** Rolls back one pointer's gesture, or every one. */
  interrupt(pointer?: number): void {
    for (const [owner, gesture] of this.gestures) {
      if (pointer !== undefined && owner !== pointer) continue;
      this.gestures.delete(owner);
      revert(this.world, gesture.edit);
      if (gesture instanceof Drag || !gesture.isTap) this.touch();
    }
    if (pointer === undefined) this.selection.stopSteering(this.world);
  }

  forget(): void {
    this.gestures.clear();
    this.edits.clear();
    this.selection.forget();
  }

  beforeStep(world: World): void {
    if (this.selection.isSteered) this.playback.pathChanged();
    this.selection.beforeStep(world);
  }

  /** A logo can pass under a mouse that is not moving. */
  afterDraw(): void {
    const state = this.state();
    if (!isSame(state, this.reported)) this.playback.report({ hand: state });
    this.reported = state;
  }

  paintBehind(world: World): void {
    const { composer } = this.playback;
    for (const { id, edit, isTap } of this.drags()) {
      if (isTap) continue;
      const logo = indexOfId(world.bodies, id);
      const room = roomOf(world, logo);
      const [{ x, y }] = edit.before;
      composer.addLogo(world, logo, x * room.x, y * room.y, composer.stampOf(world, logo), GHOST_ALPHA);
    }
  }

  paintInFront(world: World): void {
    this.selection.paint(world, this.playback.composer);
  }

  private get world(): World {
    return this.playback.world;
  }

  private drags(): Drag[] {
    return [...this.gestures.values()].filter((gesture) => gesture instanceof Drag);
  }

  private state(): HandState {
    const { world, hover } = this;
    const isOverLogo = hover && this.picker.pick(world, this.inWorld(hover), 0) >= 0;
    const cursor = this.drags().length > 0 ? 'grabbing' : isOverLogo ? 'grab' : 'default';
    const logo = this.selection.logoIn(world);
    return { cursor, selected: logo < 0 ? null : logo, isRefused: this.isRefused };
  }

  private touch(): void {
    this.hasChanged = true;
    this.world.touched = true;
    wake(this.world);
  }

  private inWorld(share: Point): Point {
    return toWorld(share, this.playback.composer.look.viewport, this.world.rules.arena);
  }

  private take(input: HandInput): void {
    // Screens in step must all show the same run.
    if (this.playback.pacer) this.hover = undefined;
    else if (input.type === 'cancel') this.interrupt(input.pointer);
    else if (input.type === 'leave') this.hover = undefined;
    else if (input.type === 'steer') {
      if (this.selection.steer(this.world, input, this.playback.setup.settings.paused)) this.touch();
    } else if ('timeMs' in input) this.point(input);
    else this.command(input.type);
  }

  private point(sample: PointerSample): void {
    if (!sample.isTouch) this.hover = sample;
    const point = this.inWorld(sample);
    if (sample.type === 'down') this.press(sample, point);
    const gesture = this.gestures.get(sample.pointer);
    if (sample.type === 'move' && gesture?.follow(this.world, point, sample.timeMs)) this.touch();
    if (sample.type === 'up' && gesture) this.release(gesture, sample, point);
  }

  private press({ pointer, isTouch, timeMs }: PointerSample, point: Point): void {
    this.interrupt(pointer);
    const { world, playback } = this;
    const { composer, setup } = playback;
    const unitsPerCssPx = composer.look.viewport.pixelRatio / composer.look.viewport.pixelsPerUnit;
    const logo = this.picker.pick(world, point, isTouch ? TOUCH_SLOP_PX * unitsPerCssPx : 0);
    if (logo < 0) {
      this.gestures.set(pointer, new Pour(timeMs, setup.settings.mode === 'app'));
      return;
    }
    this.selection.stopSteering(world);
    const tapSlop = (isTouch ? TOUCH_SLOP_PX : MOUSE_TAP_SLOP_PX) * unitsPerCssPx;
    this.gestures.set(pointer, new Drag(world, logo, composer.boxOf(world, logo), point, tapSlop, timeMs));
    this.touch();
  }

  private release(gesture: Gesture, { pointer, timeMs }: PointerSample, point: Point): void {
    const { world, selection } = this;
    if (gesture instanceof Drag) gesture.follow(world, point, timeMs);
    if (!gesture.isTap) {
      this.gestures.delete(pointer);
      gesture.commit(world, timeMs);
      this.edits.record(gesture.edit);
      this.touch();
      return;
    }
    this.interrupt(pointer);
    if (gesture instanceof Drag) {
      const logo = indexOfId(world.bodies, gesture.id);
      selection.select(world, logo === selection.logoIn(world) ? -1 : logo);
    } else if (selection.logoIn(world) >= 0 && !this.isBusy) {
      selection.sendTo(world, point);
      this.touch();
    }
  }

  private command(command: HandCommand): void {
    const { world, selection, edits } = this;
    this.isRefused = false;
    if (command === 'select' || command === 'letGo') {
      selection.select(world, command === 'select' ? selection.logoIn(world) + 1 : -1);
      return;
    }
    if (command !== 'kick') this.interrupt();
    const { width, height } = world.rules.arena;
    const handlers: Record<typeof command, () => boolean> = {
      add: () => edits.record({ before: [], after: pourOne(world, { x: width / 2, y: height / 4 }) }),
      remove: () => selection.remove(world),
      undo: () => edits.undo(world),
      redo: () => edits.redo(world),
      kick() {
        kick(world);
        return true;
      },
    };
    this.isRefused = !handlers[command]();
    if (!this.isRefused) this.touch();
  }
}

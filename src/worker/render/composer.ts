import type { Rect } from '../../shared/geometry';
import type { CaromEvent } from '../../shared/protocol';
import type { Axis } from '../sim/bodies';
import { frameOf } from '../sim/clips';
import { fold } from '../sim/walls';
import { isAtRest, type World } from '../sim/world';
import { Celebration } from './celebration';
import type { Look } from './look';
import { addPlainCrowd } from './plain-crowd';
import { OPAQUE, Sprites } from './sprites';
import { SteadyColors } from './steady-colors';
import type { Trail } from './trail';
import { pixelsPerTravel, toPixels } from './viewport';

/** Logos beneath this many layers of others cannot be seen, and drawing them all could take seconds a frame. */
const MAX_LAYERS = 40;

/** Draws something of its own in every frame, such as a drag's ghost. */
export interface Overlay {
  paintBehind?(world: World): void;
  paintInFront?(world: World): void;
}

/** Decides what a frame shows: trails, then logos, then the celebration. */
export class Composer {
  readonly sprites = new Sprites();
  look!: Look;
  /** How many logos the latest frame had. */
  drawnCount = 0;
  private readonly colors = new SteadyColors();
  private celebration = new Celebration();
  private trail: Trail | undefined;
  private lagSteps = 0;

  /** `TrailClass` must be there before a look with a trail is stepped. Its code loads on demand. */
  constructor(public TrailClass?: typeof Trail) {}

  setLook(look: Look): void {
    // The clock's art changes every minute, which must not cut its trail off.
    const isAlike = look.signature === this.look?.signature && look.stamps.count === this.look.stamps.count;
    if (!isAlike) this.trail = undefined;
    if (look !== this.look) this.look?.stamps.clear();
    this.look = look;
  }

  /** Drops all that belongs to the run so far. */
  forget(): void {
    this.trail = undefined;
    this.celebration = new Celebration();
    this.showTrueColors();
  }

  showTrueColors(): void {
    this.colors.release();
  }

  afterStep(world: World): void {
    const { trailSteps, palette } = this.look;
    if (trailSteps === 0 || !this.TrailClass || isAtRest(world)) return;
    if (this.trail?.logoCount !== world.bodies.count) this.trail = new this.TrailClass(trailSteps, world.bodies.count);
    this.colors.update(world.bodies, palette.length, world.step);
    this.trail.record(world, (logo) => this.stampOf(world, logo));
  }

  celebrate(events: CaromEvent[]): void {
    if (!this.look.celebrates) return;
    for (const event of events) if (event.type === 'corner') this.celebration.begin(event.corner, event.step);
  }

  /** Something on the stage still needs frames to fade away. */
  isFading({ step }: World): boolean {
    return this.celebration.isPlaying(step) || (this.trail?.isVisible(step) ?? false);
  }

  compose(world: World, lagSteps: number, overlays: Overlay[] = []): Sprites {
    const { sprites, look } = this;
    const { arena, box, variety } = world.rules;
    const { count } = world.bodies;
    const timeSteps = world.step - lagSteps;
    this.lagSteps = lagSteps;
    this.drawnCount = count;
    sprites.clear();
    this.colors.update(world.bodies, look.palette.length, timeSteps);

    if (this.trail?.logoCount === count) {
      this.trail.paint(timeSteps, (logo, x, y, stamp, alpha) => this.addLogo(world, logo, x, y, stamp, alpha));
    }
    for (const overlay of overlays) overlay.paintBehind?.(world);
    const visible = Math.ceil((MAX_LAYERS * (1 + variety) * arena.width * arena.height) / (box.width * box.height));
    this.addLogos(world, Math.max(0, count - visible) || 0);
    for (const overlay of overlays) overlay.paintInFront?.(world);
    if (look.celebrates) this.celebration.paint(timeSteps, look.viewport.arena, sprites);
    return sprites;
  }

  /** Where the latest frame shows a logo. Going back and folding retraces the path, so no bounce is cut short. */
  drawnAt({ rules }: World, axis: Axis, logo: number, side: number): number {
    const position = axis.position[logo];
    const travel = rules.freeFlight ? axis.velocity[logo] : position - axis.previous[logo];
    return fold(position - travel * this.lagSteps, side - axis.size[logo]);
  }

  boxOf(world: World, logo: number): Rect {
    const { x, y } = world.bodies;
    const { width, height } = world.rules.arena;
    const corner = { x: this.drawnAt(world, x, logo, width), y: this.drawnAt(world, y, logo, height) };
    return { ...corner, width: x.size[logo], height: y.size[logo] };
  }

  stampOf({ bodies, rules }: World, logo: number): number {
    const { look, colors } = this;
    const frame = frameOf(bodies, logo, rules.clips, colors.tints[logo]);
    return look.stamps.numberOf(colors.shown[logo], frame, look.faces && facesLeft(bodies.x, logo));
  }

  addLogo({ bodies, rules }: World, logo: number, left: number, top: number, stamp: number, alpha: number): void {
    const { arena, pixelsPerUnit } = this.look.viewport;
    const width = toPixels(bodies.x.size[logo], pixelsPerUnit);
    const height = toPixels(bodies.y.size[logo], pixelsPerUnit);
    const x = Math.floor(left * pixelsPerTravel(rules.arena.width - bodies.x.size[logo], arena.width - width) + 0.5);
    const y = Math.floor(top * pixelsPerTravel(rules.arena.height - bodies.y.size[logo], arena.height - height) + 0.5);
    this.sprites.add(arena.x + x, arena.y + y, width, height, stamp, alpha);
  }

  private addLogos(world: World, first: number): void {
    const { rules, bodies } = world;
    if (rules.freeFlight && rules.variety === 0 && !rules.clips && !this.look.faces) {
      addPlainCrowd(world, first, this.look.viewport, this.lagSteps, this.colors.shown, this.sprites);
      return;
    }
    for (let logo = first; logo < bodies.count; logo++) {
      const left = this.drawnAt(world, bodies.x, logo, rules.arena.width);
      const top = this.drawnAt(world, bodies.y, logo, rules.arena.height);
      this.addLogo(world, logo, left, top, this.stampOf(world, logo), OPAQUE);
    }
  }
}

/** A drift too slow to see must not flip a logo that lies in a pile back and forth. */
function facesLeft({ velocity, size }: Axis, logo: number): boolean {
  return velocity[logo] < -size[logo] / 2000;
}

import type { CaromEvent } from '../../shared/protocol';
import { fold } from '../sim/walls';
import { isAtRest, type World } from '../sim/world';
import { Celebration } from './celebration';
import type { Look } from './look';
import { OPAQUE, Sprites } from './sprites';
import { FIRST_LOGO_STAMP } from './stamps';
import { SteadyColors } from './steady-colors';
import { Trail } from './trail';

/** Decides what a frame shows: trails, then logos, then the celebration. */
export class Composer {
  private readonly sprites = new Sprites();
  private readonly colors = new SteadyColors();
  private celebration = new Celebration();
  private trail: Trail | undefined;
  private look!: Look;

  setLook(look: Look): void {
    this.look = look;
    this.trail = undefined;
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
    if (trailSteps === 0 || isAtRest(world)) return;
    if (this.trail?.logoCount !== world.bodies.count) this.trail = new Trail(trailSteps, world.bodies.count);
    this.colors.update(world.bodies, palette.length, world.step);
    this.trail.record(world, this.colors.shown);
  }

  celebrate(events: CaromEvent[]): void {
    if (!this.look.celebrates) return;
    for (const event of events) if (event.type === 'corner') this.celebration.begin(event.corner, event.step);
  }

  /** Something on the stage still needs frames to fade away. */
  isFading({ step }: World): boolean {
    return this.celebration.isPlaying(step) || (this.trail?.isVisible(step) ?? false);
  }

  compose(world: World, lagSteps: number): Sprites {
    const { sprites, colors } = this;
    const { viewport, palette, stamps } = this.look;
    const { arena } = world.rules;
    const { count, x, y } = world.bodies;
    const { width, height } = stamps.logoPx;
    const timeSteps = world.step - lagSteps;
    sprites.count = 0;
    colors.update(world.bodies, palette.length, timeSteps);

    // Scaled by the room to travel in, so that a box on a wall is drawn exactly on the canvas's edge.
    const addLogo = (logo: number, left: number, top: number, paletteIndex: number, alpha: number): void => {
      const roomX = arena.width - x.size[logo];
      const roomY = arena.height - y.size[logo];
      sprites.add(
        viewport.arena.x + Math.round((fold(left, roomX) / roomX) * (viewport.arena.width - width)),
        viewport.arena.y + Math.round((fold(top, roomY) / roomY) * (viewport.arena.height - height)),
        width,
        height,
        FIRST_LOGO_STAMP + paletteIndex,
        alpha,
      );
    };
    if (this.trail?.logoCount === count) this.trail.paint(timeSteps, addLogo);
    for (let logo = 0; logo < count; logo++) {
      // Going back along the velocity and folding retraces the true path, so a bounce never cuts the wall short.
      const left = x.position[logo] - x.velocity[logo] * lagSteps;
      const top = y.position[logo] - y.velocity[logo] * lagSteps;
      addLogo(logo, left, top, colors.shown[logo], OPAQUE);
    }
    if (this.look.celebrates) this.celebration.paint(timeSteps, viewport.arena, sprites);
    return sprites;
  }
}

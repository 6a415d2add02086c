import type { Picture } from '../shared/picture';
import type { EngineApi, EngineState, LogoState, Report, Setup, Snapshot } from '../shared/protocol';
import { createQueue } from '../shared/queue';
import type { Remark, Result } from '../shared/result';
import { STEPS_PER_SECOND } from '../shared/time';
import { ArtShelf } from './art/shelf';
import { renderStill } from './export/still';
import { checkDistance, fastForward } from './fast-forward';
import type { Host, Surface } from './host';
import { Loop } from './loop';
import { arenaRemarks } from './remarks';
import { Canvas2dRenderer } from './render/canvas2d';
import { Composer } from './render/composer';
import { createLook, type Look } from './render/look';
import type { Renderer } from './render/renderer';
import { EventBuffer } from './sim/events';
import { resolveRules } from './sim/rules';
import { step } from './sim/step';
import { changeRules, copyWorld, createWorld, isAtRest, type World } from './sim/world';

const MAX_DESCRIBED_LOGOS = 100;
/** These say how a run begins, so a change begins it again. */
const START_SETTINGS = ['seed', 'angle', 'x', 'y'] as const;

/** Owns the live run and its drawing. It runs alike in a worker and on the page. */
export class Engine implements EngineApi<Surface, Blob> {
  private readonly events = new EventBuffer();
  private readonly composer = new Composer();
  private readonly shelf: ArtShelf;
  private readonly loop: Loop;
  private readonly inTurn = createQueue();
  private frames = 0;
  private resizes = 0;

  // Set by `attach` and the first `configure`, which come before every other command.
  private renderer!: Renderer;
  private onReport!: (report: Report) => void;
  private setup!: Setup;
  private look!: Look;
  private world!: World;

  constructor(private readonly host: Host) {
    this.shelf = new ArtShelf(host);
    this.loop = new Loop(host, { step: () => this.step(this.world), draw: (lagSteps) => this.frame(lagSteps) });
  }

  attach(canvas: Surface, onReport: (report: Report) => void): Promise<void> {
    return this.inTurn(() => {
      this.renderer = new Canvas2dRenderer(canvas, () => this.refresh());
      this.onReport = onReport;
    });
  }

  loadPicture(picture: Picture): Promise<Result<{ remarks: Remark[] }>> {
    return this.inTurn(() => this.shelf.load(picture));
  }

  configure(setup: Setup): Promise<Remark[]> {
    return this.inTurn(async () => {
      const before: Setup | undefined = this.setup;
      const art = await this.shelf.pick(setup);
      const rules = resolveRules(setup.settings, setup.stage, art.box);
      this.setup = setup;
      this.loop.maxFps = setup.settings.fps;
      if (before && (before.stage.width !== setup.stage.width || before.stage.height !== setup.stage.height)) {
        this.resizes++;
      }

      const look = createLook(this.host, setup, rules, art, this.look);
      if (look !== this.look) {
        this.look = look;
        this.renderer.setLook(look);
        this.composer.setLook(look);
      }
      const sameStart = (name: (typeof START_SETTINGS)[number]): boolean =>
        before !== undefined && JSON.stringify(before.settings[name]) === JSON.stringify(setup.settings[name]);
      if (START_SETTINGS.every(sameStart)) {
        changeRules(this.world, rules);
        this.refresh();
      } else {
        await this.begin(createWorld(rules), 0);
      }
      return arenaRemarks(setup.settings, rules);
    });
  }

  async reset(): Promise<void> {
    await this.seek(0);
  }

  seek(steps: number): Promise<Result> {
    return this.inTurn(() => this.begin(createWorld(this.world.rules), steps));
  }

  advance(steps: number): Promise<Result> {
    return this.inTurn(() => this.begin(copyWorld(this.world), steps, false));
  }

  snapshot(): Promise<Snapshot> {
    return this.inTurn(() => copyWorld(this.world) as unknown as Snapshot);
  }

  restore(snapshot: Snapshot): Promise<void> {
    return this.inTurn(async () => {
      const world = copyWorld(snapshot as unknown as World);
      changeRules(world, this.world.rules);
      await this.begin(world, 0, false);
    });
  }

  /** Answers at once, even during a long seek. */
  async state(): Promise<EngineState> {
    const { world, setup, look } = this;
    const { x, y, tint, count } = world.bodies;
    const describe = (logo: number): LogoState => ({
      x: x.position[logo],
      y: y.position[logo],
      vx: x.velocity[logo] * STEPS_PER_SECOND,
      vy: y.velocity[logo] * STEPS_PER_SECOND,
      width: x.size[logo],
      height: y.size[logo],
      color: look.palette[tint[logo] % look.palette.length],
      clip: null,
      frame: 0,
    });
    return {
      renderer: this.renderer.kind,
      arena: world.rules.arena,
      devicePixelRatio: setup.stage.devicePixelRatio,
      pixelRatio: look.viewport.pixelRatio,
      paused: setup.settings.paused,
      step: world.step,
      elapsed: world.step / STEPS_PER_SECOND,
      frames: this.frames,
      bounces: world.bounces,
      corners: world.corners,
      resizes: this.resizes,
      count,
      logos: Array.from({ length: Math.min(count, MAX_DESCRIBED_LOGOS) }, (_, logo) => describe(logo)),
      art: look.art.info,
    };
  }

  still(): Promise<Blob> {
    return this.inTurn(() => renderStill(this.host, this.look, this.composer.compose(this.world, 0)));
  }

  dispose(): Promise<void> {
    return this.inTurn(() => {
      this.loop.stop();
      this.look?.stamps.clear();
      this.shelf.dispose();
    });
  }

  /** Makes `world`, `steps` on, the live run. Until then the present run keeps moving, and a refusal leaves it be. */
  private async begin(world: World, steps: number, restarted = true): Promise<Result> {
    const allowed = checkDistance(world, steps);
    if (!allowed.ok) return allowed;
    // The last stretch is stepped, so that the logo arrives with its trail.
    const tail = Math.min(steps, this.look.trailSteps);
    await fastForward(world, steps - tail, this.host);
    this.loop.stop();
    this.composer.forget();
    for (let left = tail; left > 0; left--) this.step(world);
    this.events.drain();

    this.world = world;
    this.onReport({ bounces: world.bounces, corners: world.corners, events: [], restarted });
    this.refresh();
    return { ok: true };
  }

  private step(world: World): void {
    step(world, this.events);
    this.composer.afterStep(world);
  }

  private frame(lagSteps: number): void {
    if (!this.events.isEmpty) {
      const events = this.events.drain();
      this.composer.celebrate(events);
      this.onReport({ bounces: this.world.bounces, corners: this.world.corners, events, restarted: false });
    }
    this.draw(lagSteps);
    if (!this.wantsFrames()) this.refresh();
  }

  private draw(lagSteps: number): void {
    this.renderer.draw(this.composer.compose(this.world, lagSteps));
    this.frames++;
  }

  private wantsFrames(): boolean {
    const { settings, hidden } = this.setup;
    return !settings.paused && !hidden && (!isAtRest(this.world) || this.composer.isFading(this.world));
  }

  /** Brings the stage and the loop in line with a change. */
  private refresh(): void {
    if (!this.wantsFrames()) {
      this.loop.stop();
      this.composer.showTrueColors();
    }
    // A running loop draws the change within a frame, and a hidden page once it is shown. The first frame never waits.
    const canWait = (this.loop.isRunning && !this.renderer.isBlank) || (this.setup.hidden && this.frames > 0);
    if (!canWait) this.draw(0);
    if (this.wantsFrames()) this.loop.start();
  }
}

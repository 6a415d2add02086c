import { computed, effect, type ReadonlySignal } from '@preact/signals';
import type { Picture } from '../../shared/picture';
import type { Setup } from '../../shared/protocol';
import { createQueue } from '../../shared/queue';
import type { Remark, Result } from '../../shared/result';
import { type Connection, connect, type Engine } from '../bridge';
import { isHidden, prefersReducedMotion } from '../platform/environment';
import type { StageCanvas } from '../platform/stage-canvas';
import type { Notices } from './notices';
import type { SceneStore } from './scene-store';
import type { Tally } from './tally';

/** Keeps the engine in step with the scene, the stage and the page. */
export class Run {
  /** The first frame is drawn. */
  readonly ready: Promise<void>;
  private readonly inTurn = createQueue();
  private readonly setup: ReadonlySignal<Setup>;
  private connection!: Connection;
  private applied: Setup | undefined;
  /** The picture that the engine has decoded and does not show yet. */
  private waitingPictureId: string | undefined;
  private arenaRemarks: Remark[] = [];

  constructor(
    private readonly store: SceneStore,
    private readonly canvas: StageCanvas,
    private readonly tally: Tally,
    private readonly notices: Notices,
    opened: Promise<void>,
  ) {
    this.setup = computed(() => ({
      settings: store.settings.value,
      pictureId: store.shownPicture.value?.id ?? null,
      stage: canvas.stage.value,
      hidden: isHidden.value,
      reducedMotion: prefersReducedMotion.value,
    }));
    this.ready = this.inTurn(async () => {
      await Promise.all([this.connect(), opened]);
      await this.apply();
      effect(() => void (this.setup.value && this.settled()));
    });
  }

  get thread(): Connection['thread'] {
    return this.connection.thread;
  }

  /** The engine, once every change so far is in force. Changes that pile up meanwhile cross as one. */
  settled(): Promise<Engine> {
    return this.inTurn(async () => {
      await this.apply();
      return this.connection.engine;
    });
  }

  /** Has the engine check and decode a picture, before the scene takes it. */
  tryPicture(picture: Picture): Promise<Result> {
    return this.inTurn(() => this.loadPicture(picture));
  }

  private async connect(): Promise<void> {
    this.connection = await connect({
      freshCanvas: () => this.canvas.renew(),
      onReport: (report) => this.tally.take(report),
      onMainThread: this.store.settings.peek().thread === 'main',
    });
    this.applied = undefined;
    this.waitingPictureId = undefined;
  }

  private async loadPicture(picture: Picture): Promise<Result> {
    const loaded = await this.connection.engine.loadPicture(picture);
    if (!loaded.ok) return loaded;
    this.waitingPictureId = picture.id;
    this.notices.clear('picture');
    this.notices.raise(...loaded.remarks);
    return { ok: true };
  }

  private async apply(): Promise<void> {
    const setup = this.setup.peek();
    if (setup === this.applied) return;
    if (this.applied && this.applied.settings.thread !== setup.settings.thread) return this.moveToNewEngine();

    const picture = this.store.shownPicture.peek();
    if (!picture) {
      if (this.applied?.pictureId) this.notices.clear('picture');
    } else if (picture.id !== this.applied?.pictureId) {
      const loaded = picture.id === this.waitingPictureId ? undefined : await this.loadPicture(picture);
      if (loaded?.ok === false) this.notices.raise({ subject: 'picture', message: loaded.message });
      this.waitingPictureId = undefined;
    }
    this.applied = setup;
    this.showArenaRemarks(await this.connection.engine.configure(setup));
  }

  private async moveToNewEngine(): Promise<void> {
    const snapshot = await this.connection.engine.snapshot();
    await this.connection.close();
    await this.connect();
    await this.apply();
    await this.connection.engine.restore(snapshot);
  }

  /** A remark that still holds is not raised again, so that dismissing it lasts. */
  private showArenaRemarks(remarks: Remark[]): void {
    const missingFrom = (list: Remark[]) => (remark: Remark) => list.every((other) => other.message !== remark.message);
    this.notices.clear(...this.arenaRemarks.filter(missingFrom(remarks)).map((remark) => remark.subject));
    this.notices.raise(...remarks.filter(missingFrom(this.arenaRemarks)));
    this.arenaRemarks = remarks;
  }
}

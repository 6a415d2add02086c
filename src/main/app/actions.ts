import { quoteName } from '../../shared/format';
import { checkPictureSize } from '../../shared/limits';
import type { EngineState } from '../../shared/protocol';
import { failure, type Result } from '../../shared/result';
import { copyText, download } from '../platform/hand-over';
import { applyReadyScene, type ReadyScene } from './gallery';
import type { Notices } from './notices';
import type { Run } from './run';
import { randomSeed, type SceneStore } from './scene-store';
import type { Shell } from './shell';

export interface State extends EngineState {
  version: string;
  thread: Run['thread'];
  notices: string[];
}

/** What a user can ask for, the same from a button, a key, a gamepad or a script. */
export class Actions {
  constructor(
    private readonly store: SceneStore,
    private readonly run: Run,
    private readonly shell: Shell,
    private readonly notices: Notices,
  ) {}

  async setPaused(paused: boolean): Promise<void> {
    await this.store.edit({ paused });
    this.notices.announce(paused ? 'Paused' : 'Playing');
    await this.run.settled();
  }

  togglePaused(): Promise<void> {
    return this.setPaused(!this.store.settings.value.paused);
  }

  async toggleSound(): Promise<void> {
    const sound = !this.store.settings.value.sound;
    this.notices.confirm(sound ? 'Sound on' : 'Sound off');
    await this.store.edit({ sound });
  }

  async reset(): Promise<void> {
    await (await this.run.settled()).reset();
    this.notices.announce('Reset to the start');
  }

  /** A given start would override the new seed, so it goes too. */
  async shuffle(): Promise<void> {
    await this.store.edit({ seed: randomSeed(), angle: null, x: null, y: null });
    this.notices.announce('Shuffled to a new start');
  }

  async pickScene(name: ReadyScene): Promise<void> {
    await this.store.replace(applyReadyScene(name, this.store.settings.value));
    await (await this.run.settled()).reset();
    this.notices.announce(`${name} scene`);
  }

  async toggleFullscreen(): Promise<void> {
    const { fullscreen, panels } = this.shell;
    if (fullscreen.isOn.value) return fullscreen.leave();
    panels.value = [];
    if (await fullscreen.enter()) this.notices.announce('Fullscreen');
    else this.notices.confirm('Fullscreen is not available here, so the stage fills the window.');
  }

  /** What the picker, a drop and a paste all do. A refusal changes nothing. */
  async loadFiles(files: File[]): Promise<Result> {
    const result = await this.loadPicture(files[0]);
    this.notices.clear('file');
    if (!result.ok) this.notices.raise({ subject: 'file', message: result.message });
    else if (files.length > 1) {
      this.notices.raise({
        subject: 'file',
        message: `Carom shows one picture at a time, so it took ${quoteName(files[0].name)}.`,
      });
    }
    return result;
  }

  async state(): Promise<State> {
    const state = await (await this.run.settled()).state();
    const notices = this.notices.raised.value.map((notice) => notice.message);
    return { version: CAROM_VERSION, thread: this.run.thread, ...state, notices };
  }

  async saveStill(): Promise<void> {
    download(await (await this.run.settled()).still(), 'carom.png');
    this.notices.confirm('Saved as carom.png');
  }

  async copyDiagnostics(): Promise<void> {
    const diagnostics = { date: new Date().toISOString(), link: this.store.link(), ...(await this.state()) };
    await this.copy(JSON.stringify(diagnostics, null, 2), 'Diagnostics');
  }

  async share(): Promise<void> {
    this.shell.toggle('share');
    if (this.shell.panel.value === 'share') await this.copyLink();
  }

  copyLink(): Promise<void> {
    return this.copy(this.store.link(), 'Link');
  }

  private async copy(text: string, what: string): Promise<void> {
    this.notices.clear('clipboard');
    if (await copyText(text)) return this.notices.confirm(`${what} copied`);
    const message = `${what} not copied, because this browser blocks the clipboard. Allow it for this site and try again.`;
    this.notices.raise({ subject: 'clipboard', message });
  }

  private async loadPicture(file: File | undefined): Promise<Result> {
    if (!(file instanceof Blob)) return failure('invalid', 'No file was given. Choose a PNG, JPEG, WebP or GIF.');
    const name = file.name ?? '';
    const size = checkPictureSize(name, file.size);
    if (!size.ok) return size;
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes)
      return failure('unavailable', `${quoteName(name)} could not be read. Check that it is a file and still there.`);

    const picture = { id: `${Date.now().toString(36)}-${randomSeed().toString(36)}`, name, bytes };
    const tried = await this.run.tryPicture(picture);
    if (!tried.ok) return tried;
    await Promise.all([this.store.edit({}, { picture, showPicture: true }), this.run.settled()]);
    this.notices.announce(`Showing ${quoteName(name)}`);
    return tried;
  }
}

import { batch, computed, signal } from '@preact/signals';
import { withoutFields } from '../../shared/link/address';
import { isSceneField, readLink, writeLink } from '../../shared/link/codec';
import type { Picture } from '../../shared/picture';
import { emptySavedData, replaceScene, type SavedData, type SavedScene } from '../../shared/saved';
import { findSetting, readParameters, writeParameters, writeScene } from '../../shared/settings/parameters';
import { DEFAULTS, inScope, type Settings } from '../../shared/settings/table';
import type { PageHistory } from '../platform/history';
import type { Storage } from '../platform/storage';
import { findReadyScene } from './gallery';
import type { Notices } from './notices';

/** A change of the user's picture: a new one, none, or only whether it is shown. */
export interface PictureChange {
  picture?: Picture | null;
  showPicture: boolean;
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function settingsOf({ parameters }: Pick<SavedScene, 'parameters'>): Settings {
  return { ...DEFAULTS, ...readParameters(Object.entries(parameters)).settings };
}

/** A bare ready scene is one press away, so it need not take the place of something the user made. */
function isUsersOwn(scene: SavedScene): boolean {
  const settings = settingsOf(scene);
  return scene.picture !== null || settings.text !== '' || !findReadyScene(settings);
}

/** The scene as edited, and how it relates to the address and to what is saved. */
export class SceneStore {
  readonly settings = signal(DEFAULTS);
  readonly picture = signal<Picture | null>(null);
  readonly showPicture = signal(false);
  readonly shownPicture = computed(() => (this.showPicture.value ? this.picture.value : null));
  readonly earlier = signal<SavedScene[]>([]);
  /** The scene on show is not the saved one. The next edit saves it whole, and keeps the saved one recoverable. */
  private borrowed = false;
  private linkSubjects: string[] = [];

  constructor(
    private readonly storage: Storage,
    private readonly history: PageHistory,
    private readonly notices: Notices,
  ) {}

  /** Shows what the address asks for: its own scene, or else the saved one. */
  async open(): Promise<void> {
    const link = readLink(this.history.address);
    this.notices.clear(...this.linkSubjects);
    this.notices.raise(...link.remarks);
    this.linkSubjects = link.remarks.map((remark) => remark.subject);
    // At once, so that the engine can start on the right thread while storage is read.
    this.settings.value = { ...this.settings.value, ...inScope(link.settings, 'session') };

    const read = await this.storage.read();
    if (!read.ok) this.notices.raise({ subject: read.code === 'damaged' ? 'saved' : 'storage', message: read.message });
    const data = read.ok ? read.data : emptySavedData();
    const scene = link.describesScene ? emptySavedData().scene : data.scene;
    const picture = await this.readPicture(scene);
    const settings = {
      ...settingsOf({ parameters: { ...data.device, ...scene.parameters } }),
      ...inScope(this.settings.value, 'session'),
      ...link.settings,
    };
    const isUnseeded = settings.seed === null;
    settings.seed ??= randomSeed();
    this.borrowed = link.describesScene;
    this.earlier.value = data.earlier;
    this.show(settings, { picture, showPicture: scene.showPicture });

    if (read.ok && isUnseeded && !this.borrowed) {
      const seed = writeParameters({ seed: settings.seed });
      void this.save((now) => ({ ...now, scene: { ...now.scene, parameters: { ...seed, ...now.scene.parameters } } }));
    }
  }

  /** Shows the change at once, and settles when it is saved. Only what changed is written. */
  edit(changes: Partial<Settings>, pictureChange?: PictureChange): Promise<void> {
    const edited = { ...changes };
    if (edited.seed === null) edited.seed = randomSeed();
    // What the user asks for last is what they want to see.
    if (edited.art) edited.text ??= '';
    const hidesPicture = this.showPicture.value && (edited.art || edited.text);
    return this.commit(edited, pictureChange ?? (hidesPicture ? { showPicture: false } : undefined));
  }

  /** Swaps in a whole scene, keeping the present one recoverable. */
  replace(scene: Partial<Settings>, pictureChange?: PictureChange): Promise<void> {
    this.borrowed = true;
    return this.commit(scene, pictureChange);
  }

  async recover(scene: SavedScene): Promise<void> {
    const picture = await this.readPicture(scene);
    const settings = settingsOf(scene);
    settings.seed ??= randomSeed();
    await this.replace(inScope(settings, 'scene'), { picture, showPicture: scene.showPicture });
  }

  /** A picture never goes into a link, and neither does the text that it hides. */
  link(): string {
    const settings = this.settings.value;
    return writeLink(this.history.address, this.shownPicture.value ? { ...settings, text: '' } : settings);
  }

  private show(settings: Settings, pictureChange?: PictureChange): void {
    batch(() => {
      this.settings.value = settings;
      if (pictureChange?.picture !== undefined) this.picture.value = pictureChange.picture;
      if (pictureChange) this.showPicture.value = pictureChange.showPicture && this.picture.value !== null;
    });
  }

  private async commit(changes: Partial<Settings>, pictureChange?: PictureChange): Promise<void> {
    this.notices.clear(...Object.keys(changes));
    this.show({ ...this.settings.value, ...changes }, pictureChange);

    const sceneChanges = writeParameters(inScope(changes, 'scene'));
    const device = writeParameters(inScope(changes, 'device'));
    const editsScene = pictureChange !== undefined || Object.keys(sceneChanges).length > 0;
    if (!editsScene && Object.keys(device).length === 0) return;

    const adopts = editsScene && this.borrowed;
    if (adopts) this.borrowed = false;
    const whole = this.asSaved();
    const saved = await this.save((now) => {
      const data = { ...now, device: { ...now.device, ...device } };
      if (adopts) return replaceScene(data, whole, isUsersOwn);
      const parameters = { ...now.scene.parameters, ...sceneChanges };
      return { ...data, scene: { ...(pictureChange ? whole : now.scene), parameters } };
    });
    if (!saved) {
      this.borrowed ||= adopts;
      return;
    }
    // What the address still said about these would undo the edit at the next reload.
    this.history.replaceAddress(
      withoutFields(
        this.history.address,
        (field) => (adopts && isSceneField(field)) || (findSetting(field.name) ?? '') in device,
      ),
    );
  }

  private asSaved(): SavedScene {
    const picture = this.picture.value;
    return {
      parameters: writeScene(this.settings.value),
      picture: picture && { id: picture.id, name: picture.name },
      showPicture: this.showPicture.value,
    };
  }

  private async save(change: (data: SavedData) => SavedData): Promise<boolean> {
    const result = await this.storage.update(change, this.picture.value);
    if (result.ok) this.earlier.value = result.data.earlier;
    else this.notices.raise({ subject: 'storage', message: result.message });
    return result.ok;
  }

  private async readPicture({ picture }: SavedScene): Promise<Picture | null> {
    if (!picture) return null;
    const read = await this.storage.readPicture(picture.id);
    if (!read.ok) this.notices.raise({ subject: 'file', message: read.message });
    return read.ok ? { ...picture, bytes: read.bytes } : null;
  }
}

import { MAX_FRAME_MEMORY_BYTES } from '../../shared/limits';
import type { Picture } from '../../shared/picture';
import type { Setup } from '../../shared/protocol';
import type { Remark, Result } from '../../shared/result';
import type { Host } from '../host';
import type { Art } from './art';
import { markArt } from './mark';
import { decodePicture } from './picture';
import { createTextArt } from './text';

interface Entry {
  key: string;
  art: Art;
}

/** Holds the art in use and the latest picture loaded, and frees every other. */
export class ArtShelf {
  private shown: Entry | undefined;
  private loaded: Entry | undefined;

  constructor(private readonly host: Host) {}

  async load(picture: Picture): Promise<Result<{ remarks: Remark[] }>> {
    const decoded = await decodePicture(this.host, picture, MAX_FRAME_MEMORY_BYTES);
    if (!decoded.ok) return decoded;
    this.loaded?.art.dispose?.();
    this.loaded = { key: `picture ${picture.id}`, art: decoded.art };
    return { ok: true, remarks: decoded.remarks };
  }

  /** A picture replaces text, and text replaces built-in art. */
  async pick({ pictureId, settings }: Setup): Promise<Art> {
    const pictureKey = `picture ${pictureId}`;
    if (this.loaded?.key === pictureKey) {
      this.show(this.loaded);
      this.loaded = undefined;
    }
    if (this.shown?.key === pictureKey) return this.shown.art;

    const key = settings.text ? `text ${settings.text}` : settings.art;
    if (this.shown?.key === key) return this.shown.art;
    return this.show({ key, art: settings.text ? await createTextArt(this.host, settings.text) : markArt });
  }

  dispose(): void {
    this.shown?.art.dispose?.();
    this.loaded?.art.dispose?.();
  }

  private show(entry: Entry): Art {
    this.shown?.art.dispose?.();
    this.shown = entry;
    return entry.art;
  }
}

import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Picture } from '../../shared/picture';
import { failure, type Result } from '../../shared/result';
import { emptySavedData, pictureIds, readSavedData, type SavedData } from '../../shared/saved';

const DATA_KEY = 'data';
const SET_ASIDE_KEY = 'unreadable';
const pictureKey = (id: string): string => `picture ${id}`;

/** Opening the database can hang, in Safari especially. The screensaver must start all the same. */
const PATIENCE_MS = 4000;

function explain(error: unknown): Result<never> {
  const cause =
    (error as Error | null)?.name === 'QuotaExceededError'
      ? 'this device’s storage is full. Free some space'
      : 'this browser blocks its storage. Allow site data';
  return failure('unavailable', `Carom cannot save, because ${cause}, or keep the scene as a link with Share.`);
}

function patiently<Success>(work: () => Promise<Result<Success>>): Promise<Result<Success>> {
  return new Promise((resolve) => {
    const timer = setTimeout(
      () => resolve(failure('unavailable', 'Carom cannot save, because storage does not answer. Reload to try again.')),
      PATIENCE_MS,
    );
    void Promise.resolve()
      .then(work)
      .catch(explain)
      .then(resolve)
      .finally(() => clearTimeout(timer));
  });
}

/** What Carom keeps on the device, in IndexedDB. Nothing here throws or waits for ever. */
export class Storage {
  private database: UseStore | undefined;

  read(): Promise<Result<{ data: SavedData }>> {
    return patiently(async () => readSavedData(await get(DATA_KEY, this.open())));
  }

  /** Pictures are kept as plain bytes, since Safari's private windows cannot store a Blob. */
  readPicture(id: string): Promise<Result<{ bytes: ArrayBuffer }>> {
    return patiently(async () => {
      const bytes = await get<ArrayBuffer>(pictureKey(id), this.open());
      return bytes
        ? { ok: true, bytes }
        : failure('damaged', 'The saved picture is gone from this device. Choose it again.');
    });
  }

  /**
   * Applies `change` to what is stored now, in one transaction, so that windows never undo each other's edits.
   * `picture` supplies the bytes if the result names it. Pictures that no scene names any more are deleted.
   */
  update(change: (data: SavedData) => SavedData, picture: Picture | null = null): Promise<Result<{ data: SavedData }>> {
    return patiently(() =>
      this.open()('readwrite', async (store): Promise<Result<{ data: SavedData }>> => {
        const stored = await promisifyRequest(store.get(DATA_KEY));
        const read = readSavedData(stored);
        if (!read.ok && read.code === 'unsupported') return read;
        if (!read.ok) store.put(stored, SET_ASIDE_KEY);

        const before = read.ok ? read.data : emptySavedData();
        const data = change(before);
        const [had, has] = [pictureIds(before), pictureIds(data)];
        // The picture goes first: if it does not fit, nothing else has changed.
        if (picture && has.includes(picture.id) && !had.includes(picture.id)) {
          store.put(picture.bytes, pictureKey(picture.id));
        }
        for (const id of had) if (!has.includes(id)) store.delete(pictureKey(id));
        store.put(data, DATA_KEY);
        await promisifyRequest(store.transaction);
        return { ok: true, data };
      }),
    );
  }

  private open(): UseStore {
    this.database ??= createStore('carom', 'saved');
    return this.database;
  }
}

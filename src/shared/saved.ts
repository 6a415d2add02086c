import * as v from 'valibot';
import { MAX_EARLIER_SCENES } from './limits';
import { failure, type Result } from './result';

export const SAVED_VERSION = 1;

const parameters = v.record(v.string(), v.string());

const savedScene = v.object({
  parameters,
  /** The picture's bytes are stored apart, under its id. */
  picture: v.nullable(v.object({ id: v.string(), name: v.string() })),
  /** A picture is kept while text or built-in art is shown in its place. */
  showPicture: v.boolean(),
});

const savedData = v.object({
  version: v.literal(SAVED_VERSION),
  scene: savedScene,
  /** Scenes that a link or a ready scene replaced, newest first. */
  earlier: v.array(savedScene),
  device: parameters,
});

export type SavedScene = v.InferOutput<typeof savedScene>;
export type SavedData = v.InferOutput<typeof savedData>;

export function emptySavedData(): SavedData {
  return {
    version: SAVED_VERSION,
    scene: { parameters: {}, picture: null, showPicture: false },
    earlier: [],
    device: {},
  };
}

export function readSavedData(stored: unknown): Result<{ data: SavedData }> {
  if (stored === undefined) return { ok: true, data: emptySavedData() };
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(SAVED_VERSION)) }), stored)) {
    return failure('unsupported', 'What is saved on this device is from a newer Carom, and is left as it is.');
  }
  const parsed = v.safeParse(savedData, stored);
  if (parsed.success) return { ok: true, data: parsed.output };
  return failure('damaged', 'The saved scene could not be read. It was set aside, and Carom starts afresh.');
}

/** Makes `scene` the saved scene. The one it replaces stays recoverable if `isWorthKeeping`. */
export function replaceScene(
  data: SavedData,
  scene: SavedScene,
  isWorthKeeping: (scene: SavedScene) => boolean,
): SavedData {
  const isOther = (other: SavedScene): boolean => JSON.stringify(other) !== JSON.stringify(scene);
  const earlier = [...[data.scene].filter(isWorthKeeping), ...data.earlier].filter(isOther);
  return { ...data, scene, earlier: earlier.slice(0, MAX_EARLIER_SCENES) };
}

export function pictureIds(data: SavedData): string[] {
  return [data.scene, ...data.earlier].flatMap((scene) => (scene.picture ? [scene.picture.id] : []));
}

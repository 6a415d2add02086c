import { type Parameters, readParameters, writeScene } from '../../shared/settings/parameters';
import { DEFAULTS, inScope, type Settings } from '../../shared/settings/table';

/** Ready scenes, written as in a link. */
export const GALLERY = {
  Classic: {},
  Comet: { size: '20vmin', speed: '60vmin', trail: '2', colors: '00f0ff,ff2bd6,b6ff00,9d5cff', bg: '0a1033' },
  Swarm: { size: '4vmin', speed: '16vmin', count: '1000' },
} satisfies Record<string, Parameters>;

export type ReadyScene = keyof typeof GALLERY;

/** A ready scene changes how the logo moves and looks, and keeps the user's own text. */
export function applyReadyScene(name: ReadyScene, { text, seed }: Settings): Partial<Settings> {
  return { ...inScope(DEFAULTS, 'scene'), ...readParameters(Object.entries(GALLERY[name])).settings, text, seed };
}

/** The ready scene that these settings amount to, if any. */
export function findReadyScene(settings: Settings): ReadyScene | undefined {
  const written = JSON.stringify(writeScene(settings));
  const names = Object.keys(GALLERY) as ReadyScene[];
  return names.find((name) => JSON.stringify(writeScene(applyReadyScene(name, settings))) === written);
}

import { expose } from 'comlink';
import { Engine } from './engine';
import { globalScheduler } from './host';

declare const self: DedicatedWorkerGlobalScope;

// No top-level await here or in any import: calls that arrive before `expose` are lost.
expose(
  new Engine({
    ...globalScheduler,
    createSurface: (width, height) => new OffscreenCanvas(width, height),
    encodePng: (surface) => surface.convertToBlob({ type: 'image/png' }),
    loadFont: async (font, text) => self.fonts?.load(font, text),
  }),
);

import { proxy, transfer, wrap } from 'comlink';
import type { EngineApi, Report } from '../shared/protocol';

export type Engine = EngineApi<OffscreenCanvas, Blob>;

export interface Connection {
  engine: Engine;
  thread: 'worker' | 'main';
  close(): Promise<void>;
}

export interface ConnectionRequest {
  /** A canvas is transferred once and keeps its context, so every attempt takes a new one. */
  freshCanvas(): HTMLCanvasElement;
  onReport(report: Report): void;
  onMainThread: boolean;
}

async function connectToWorker({ freshCanvas, onReport }: ConnectionRequest): Promise<Connection> {
  const canvas = freshCanvas().transferControlToOffscreen();
  const worker = new Worker(new URL('../worker/index.ts', import.meta.url), { type: 'module' });
  const engine = wrap<Engine>(worker) as unknown as Engine;
  try {
    // Calls to a worker that failed to load never settle.
    await new Promise((resolve, reject) => {
      worker.addEventListener('error', reject, { once: true });
      engine.attach(transfer(canvas, [canvas]), proxy(onReport)).then(resolve, reject);
    });
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return { engine, thread: 'worker', close: async () => worker.terminate() };
}

async function connectOnPage({ freshCanvas, onReport }: ConnectionRequest): Promise<Connection> {
  const { Engine, globalScheduler } = await import('../worker/on-page');
  // The engine uses only what a page's canvas shares with an offscreen one, which may not exist here.
  const asSurface = (canvas: HTMLCanvasElement): OffscreenCanvas => canvas as unknown as OffscreenCanvas;
  const engine = new Engine({
    ...globalScheduler,
    createSurface: (width, height) => asSurface(Object.assign(document.createElement('canvas'), { width, height })),
    encodePng: (surface) =>
      new Promise((resolve, reject) =>
        (surface as unknown as HTMLCanvasElement).toBlob((blob) =>
          blob ? resolve(blob) : reject(new Error('The canvas could not be encoded.')),
        ),
      ),
    loadFont: (font, text) => document.fonts.load(font, text),
  });
  await engine.attach(asSurface(freshCanvas()), onReport);
  return { engine, thread: 'main', close: () => engine.dispose() };
}

/** Starts the engine in a worker, or on the page wherever that fails. */
export function connect(request: ConnectionRequest): Promise<Connection> {
  return request.onMainThread ? connectOnPage(request) : connectToWorker(request).catch(() => connectOnPage(request));
}

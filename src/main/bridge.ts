import { proxy, transfer, wrap } from 'comlink';
import type { Checkpoint, EngineApi, Report } from '../shared/protocol';
import workerUrl from '../worker/index?worker&url';
import { Watchdog } from './watchdog';

export type Engine = EngineApi<OffscreenCanvas, Blob>;

export interface Connection {
  engine: Engine;
  thread: 'worker' | 'main';
  close(): Promise<void>;
}

export interface ConnectionRequest {
  /** A canvas is transferred once and keeps its context, so every attempt takes a new one. */
  freshCanvas(): HTMLCanvasElement;
  onMainThread: boolean;
  /** How long the engine may be silent before it counts as hung. */
  patienceSeconds: number;
  onReport?(report: Report): void;
  /** Comes about once a second. */
  onCheckpoint?(checkpoint: Checkpoint): void;
  onLost?(): void;
}

/** The worker's script may be coming over a slow network. */
const LOADING_PATIENCE_SECONDS = 30;

function watch(engine: Engine, request: ConnectionRequest, onLost: () => void): Watchdog {
  const beat = (): Promise<unknown> =>
    engine.checkpoint().then((checkpoint) => checkpoint && request.onCheckpoint?.(checkpoint));
  return new Watchdog(beat, LOADING_PATIENCE_SECONDS, onLost);
}

async function connectToWorker(request: ConnectionRequest): Promise<Connection> {
  const offscreen = (): OffscreenCanvas => {
    const canvas = request.freshCanvas().transferControlToOffscreen();
    return transfer(canvas, [canvas]);
  };
  const canvas = offscreen();
  const worker = new Worker(workerUrl, { type: 'module' });
  const remote = wrap<Engine>(worker) as unknown as Engine & Record<string, (...given: unknown[]) => Promise<unknown>>;
  let isAttached = false;
  const watchdog = watch(remote, request, () => {
    worker.terminate();
    if (isAttached) request.onLost?.();
  });
  worker.addEventListener('error', watchdog.lose);

  const call = (name: string, given: unknown[]): Promise<unknown> =>
    watchdog.guard(remote[name](...given.map((value) => (typeof value === 'function' ? proxy(value) : value))));
  // With a `then` it would be taken for a promise.
  const engine = new Proxy({} as Engine, {
    get: (_, name: string) => (name === 'then' ? undefined : (...given: unknown[]) => call(name, given)),
  });
  try {
    await engine.attach(
      canvas,
      (report) => request.onReport?.(report),
      async () => offscreen(),
    );
  } catch (error) {
    watchdog.lose();
    throw error;
  }
  isAttached = true;
  watchdog.maxMissedBeats = request.patienceSeconds;
  return {
    engine,
    thread: 'worker',
    async close() {
      watchdog.stop();
      worker.terminate();
    },
  };
}

async function connectOnPage(request: ConnectionRequest): Promise<Connection> {
  const { Engine, globalScheduler, LOSSY_QUALITY } = await import('../worker/on-page');
  // The engine uses only what a page's canvas shares with an offscreen one, which may not exist here.
  const asSurface = (canvas: HTMLCanvasElement): OffscreenCanvas => canvas as unknown as OffscreenCanvas;
  const engine = new Engine({
    ...globalScheduler,
    createSurface: (width, height) => asSurface(Object.assign(document.createElement('canvas'), { width, height })),
    encode: (surface, type) =>
      new Promise((resolve, reject) => {
        const settle = (blob: Blob | null): void =>
          blob ? resolve(blob) : reject(new Error('The canvas could not be encoded.'));
        (surface as unknown as HTMLCanvasElement).toBlob(settle, type, LOSSY_QUALITY);
      }),
    loadFont: (font, text) => document.fonts.load(font, text),
  });
  const freshSurface = async (): Promise<OffscreenCanvas> => asSurface(request.freshCanvas());
  await engine.attach(await freshSurface(), (report) => request.onReport?.(report), freshSurface);
  // Here it cannot hang without the page hanging too, so the beat only fetches checkpoints.
  const watchdog = watch(engine, request, () => undefined);
  return {
    engine,
    thread: 'main',
    close() {
      watchdog.stop();
      return engine.dispose();
    },
  };
}

/** Starts the engine in a worker, or on the page wherever that fails. */
export function connect(request: ConnectionRequest): Promise<Connection> {
  return request.onMainThread ? connectOnPage(request) : connectToWorker(request).catch(() => connectOnPage(request));
}

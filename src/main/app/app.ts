import { computed, effect, type ReadonlySignal } from '@preact/signals';
import { hasOwnWindow, isHidden, prefersReducedMotion } from '../platform/environment';
import { PageHistory } from '../platform/history';
import { Installer } from '../platform/install';
import { Sound } from '../platform/sound';
import { StageCanvas } from '../platform/stage-canvas';
import { Storage } from '../platform/storage';
import { keepAwake, type WakeLockState } from '../platform/wake-lock';
import { Actions } from './actions';
import { Notices } from './notices';
import { Run } from './run';
import { SceneStore } from './scene-store';
import { Shell } from './shell';
import { Tally } from './tally';

/** The parts of the running app, for the UI, the input and the script API to use. */
export interface App {
  actions: Actions;
  canvas: StageCanvas;
  history: PageHistory;
  installer: Installer;
  notices: Notices;
  run: Run;
  shell: Shell;
  store: SceneStore;
  tally: Tally;
  wakeLock: ReadonlySignal<WakeLockState>;
}

function startPausedForReducedMotion({ store, notices, shell }: App): void {
  void store.edit({ paused: true });
  const message = 'Paused, because this device asks for reduced motion. Press Play to start.';
  notices.raise({ subject: 'paused', message });
  effect(() => {
    shell.isPinned.value = notices.raised.value.some((notice) => notice.message === message);
  });
}

async function goOffline({ notices }: App): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { cacheForOffline } = await import('../platform/service-worker');
  await cacheForOffline((update) =>
    notices.raise({
      subject: 'update',
      message: 'A new version of Carom is ready.',
      action: { label: 'Update', run: update },
    }),
  );
}

export function createApp(): App {
  const notices = new Notices();
  const history = new PageHistory();
  const store = new SceneStore(new Storage(), history, notices);
  const canvas = new StageCanvas();
  const shell = new Shell(history);
  const tally = new Tally();
  const opened = store.open().then(() => {
    if (prefersReducedMotion.value) startPausedForReducedMotion(app);
  });
  const run = new Run(store, canvas, tally, notices, opened);
  const app: App = {
    actions: new Actions(store, run, shell, notices),
    canvas,
    history,
    installer: new Installer(),
    notices,
    run,
    shell,
    store,
    tally,
    wakeLock: keepAwake(computed(() => (shell.fullscreen.isOn.value || hasOwnWindow.value) && !isHidden.value)),
  };

  const sound = new Sound(computed(() => store.settings.value.sound && !isHidden.value));
  tally.on('bounce', (event) => event.type === 'bounce' && sound.bounce(event.bounces));
  tally.on('corner', () => sound.corner());

  run.ready.then(
    // Without a service worker, as in some private windows, Carom still runs while it is online.
    () => goOffline(app).catch(() => undefined),
    (error) =>
      notices.raise({ subject: 'engine', message: `Carom could not start drawing (${error}). Reload to try again.` }),
  );
  return app;
}

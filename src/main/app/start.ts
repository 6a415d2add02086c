import { computed, effect } from '@preact/signals';
import type { App } from './app';

const PICTURE_PATIENCE_MS = 1000;

function startPausedForReducedMotion({ store, notices, shell }: App): void {
  void store.edit({ paused: true });
  const message = 'Paused, because this device asks for reduced motion. Press Play to start.';
  notices.raise({ subject: 'paused', message });
  effect(() => {
    shell.isPinned.value = notices.raised.value.some((notice) => notice.message === message);
  });
}

async function goOffline({ notices, update }: App): Promise<void> {
  if (!window.isSecureContext) {
    const message =
      'This page is not on HTTPS or localhost, so Carom cannot be installed, work offline or keep the screen awake. It runs all the same.';
    notices.raise({ subject: 'insecure', message });
  }
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  const { cacheForOffline } = await import('../platform/service-worker');
  await cacheForOffline((run) => {
    update.value = run;
    notices.raise({ subject: 'update', message: 'A new version of Carom is ready.', action: { label: 'Update', run } });
  });
}

/** The synthesiser loads when sound is first switched on. */
function playSounds({ store, visibility, tally, isUnattended }: App): void {
  const isWanted = computed(() => store.settings.value.sound && !visibility.isUnseen.value);
  let hadGesture = false;
  const noteGesture = (): void => {
    hadGesture = true;
  };
  for (const type of ['click', 'pointerup', 'keydown']) window.addEventListener(type, noteGesture, true);
  let isLoaded = false;
  effect(() => {
    if (!isWanted.value || isLoaded) return;
    isLoaded = true;
    void import('../platform/sound').then(({ Sound }) => {
      // OBS and kiosk browsers allow sound without a gesture, and nobody is there to make one.
      const sound = new Sound(isWanted, () => hadGesture || isUnattended.peek());
      tally.on('bounce', (event) => event.type === 'bounce' && sound.bounce(event.bounces));
      tally.on('corner', () => sound.corner());
    });
  });
}

function lookAfterWhileUnattended(app: App): void {
  effect(() => {
    if (!app.isUnattended.value) return undefined;
    const looking = import('./unattended').then(({ lookAfter }) => lookAfter(app));
    return () => void looking.then((stop) => stop());
  });
}

/** A link's run depends on its picture's box. So it waits a moment for it, and begins again if it comes after all. */
async function waitForWebPictures({ webPictures, run }: App): Promise<void> {
  const patience = new Promise((resolve) => setTimeout(resolve, PICTURE_PATIENCE_MS, 'late'));
  if ((await Promise.race([webPictures.arrived, patience])) !== 'late' || run.checkpoint) return;
  webPictures.arrived = webPictures.arrived.then(async () => {
    if (webPictures.pictures.value.length > 0) await run.ask((engine) => engine.reset());
  });
}

async function prepare(app: App): Promise<void> {
  // A frame whose colour scheme differs from its host's gets an opaque backdrop.
  if (window.parent !== window) document.documentElement.style.colorScheme = 'light dark';
  await app.store.open();
  if (app.isUnattended.value) await (await import('./unattended')).recallRun(app);
  else if (app.setup.value.reducedMotion) startPausedForReducedMotion(app);
  await waitForWebPictures(app);
  // A remembered kiosk has just lost its bar, and the run must begin in the stage that it will keep.
  app.canvas.measure();
}

/** Settles when the first frame is drawn. */
export async function start(app: App): Promise<void> {
  const { run, notices } = app;
  try {
    await run.start(prepare(app));
  } catch (error) {
    notices.raise({ subject: 'engine', message: `Carom could not start drawing (${error}). Reload to try again.` });
    throw error;
  }
  playSounds(app);
  lookAfterWhileUnattended(app);
  // Without a service worker, as in some private windows, Carom still runs while it is online.
  goOffline(app).catch(() => undefined);
}

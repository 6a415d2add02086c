import { effect, signal } from '@preact/signals';
import type { App } from '../app/app';
import { connectedPads, takesGamepads } from '../platform/gamepads';
import { listenForFiles } from './files';
import { FocusNavigator } from './focus/navigator';
import { listenForKeys } from './keyboard';
import { LongPress } from './long-press';
import { listenForPointers } from './pointer';
import { wakeOnPointer } from './waking-press';

export function listenForInput(app: App, root: HTMLElement): void {
  const navigator = new FocusNavigator(root);
  // Not :focus-visible, which older TVs lack and which stays off when a gamepad moves focus.
  const showFocusRing = (shown: boolean): void => void root.classList.toggle('pointing', !shown);
  window.addEventListener('keydown', () => showFocusRing(true), true);
  window.addEventListener('pointerdown', () => showFocusRing(false), true);

  const longPress = new LongPress(app.shell);
  wakeOnPointer(app.shell);
  listenForPointers(app);
  listenForKeys(app, navigator, longPress);
  listenForFiles(app);

  // Most screens never see a gamepad, so its code loads with the first.
  const hasSeenGamepad = signal(false);
  const onGamepad = async (): Promise<void> => {
    hasSeenGamepad.value = true;
    (await import('./gamepad')).listenForGamepads(app, navigator, longPress, () => showFocusRing(true));
  };
  // Merely listening makes Chromium poll for devices, which costs more than all else on a stage at rest.
  effect(() => {
    if (hasSeenGamepad.value || !takesGamepads(app.store.settings.value) || app.visibility.isUnseen.value)
      return undefined;
    if (connectedPads().length > 0) void onGamepad();
    window.addEventListener('gamepadconnected', onGamepad);
    return () => window.removeEventListener('gamepadconnected', onGamepad);
  });
}

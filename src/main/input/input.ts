import type { App } from '../app/app';
import { connectedPads } from '../platform/gamepads';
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
  const onGamepad = async (): Promise<void> => {
    (await import('./gamepad')).listenForGamepads(app, navigator, longPress, () => showFocusRing(true));
  };
  if (connectedPads().length > 0) void onGamepad();
  else window.addEventListener('gamepadconnected', onGamepad, { once: true });
}

import type { App } from '../app/app';
import { listenForFiles } from './files';
import { FocusNavigator } from './focus/navigator';
import { listenForGamepads } from './gamepad';
import { listenForKeys } from './keyboard';
import { wakeOnPointer } from './waking-press';

export function listenForInput(app: App, root: HTMLElement): void {
  const navigator = new FocusNavigator(root);
  // Not :focus-visible, which older TVs lack and which stays off when a gamepad moves focus.
  const showFocusRing = (shown: boolean): void => void root.classList.toggle('pointing', !shown);
  window.addEventListener('keydown', () => showFocusRing(true), true);
  window.addEventListener('pointerdown', () => showFocusRing(false), true);

  wakeOnPointer(app.shell);
  listenForKeys(app, navigator);
  listenForGamepads(app, navigator, () => showFocusRing(true));
  listenForFiles(app);
}

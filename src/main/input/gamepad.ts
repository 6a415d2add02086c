import { effect } from '@preact/signals';
import type { App } from '../app/app';
import { perform, worksWhileFaded } from './commands';
import type { FocusNavigator } from './focus/navigator';
import { PadReader } from './pad-reader';

function connectedPads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads()).filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // The API is missing, or a frame's permissions policy forbids it.
    return [];
  }
}

/** Polls only while a gamepad is connected and switched on, so that an unattended screen does no work for it. */
export function listenForGamepads(app: App, focus: FocusNavigator, onUse: () => void): void {
  const { shell, store } = app;
  let reader = new PadReader();
  let isPolling = false;

  function poll(nowMs: number): void {
    const pads = store.settings.peek().gamepad ? connectedPads() : [];
    isPolling = pads.length > 0;
    if (!isPolling) return;
    requestAnimationFrame(poll);
    for (const command of reader.read(pads, nowMs, document.hasFocus())) {
      const wasFaded = shell.isFaded.value;
      shell.wake();
      onUse();
      if (!wasFaded || worksWhileFaded(command)) perform(command, app, focus);
      // The press only woke the controls, so holding it must not begin to repeat.
      else reader.read(pads, nowMs, false);
    }
  }

  function start(): void {
    if (isPolling || connectedPads().length === 0) return;
    isPolling = true;
    reader = new PadReader();
    requestAnimationFrame(poll);
  }

  window.addEventListener('gamepadconnected', start);
  effect(() => {
    if (store.settings.value.gamepad) start();
  });
}

import { effect } from '@preact/signals';
import type { Point } from '../../shared/geometry';
import { isSame } from '../../shared/same';
import type { App } from '../app/app';
import { connectedPads, takesGamepads } from '../platform/gamepads';
import { isDirection, perform, worksWhileFaded } from './commands';
import type { FocusNavigator } from './focus/navigator';
import type { LongPress } from './long-press';
import { PadReader } from './pad-reader';
import { isSteering } from './steering';

const CENTRED: Point = { x: 0, y: 0 };

/** Polls only while a gamepad is connected and switched on, so that an unattended screen does no work for it. */
export function listenForGamepads(app: App, focus: FocusNavigator, longPress: LongPress, onUse: () => void): void {
  const { shell, store, hand } = app;
  let reader = new PadReader();
  let isPolling = false;
  let steered = CENTRED;
  let wasHoldingOk = false;

  /** While paused each push is a nudge, so it goes at the pace of the repeats and not with every tremble. */
  function steer(pads: Gamepad[], isRepeat: boolean): void {
    const direction = isSteering(app) && document.hasFocus() ? reader.steering(pads) : CENTRED;
    const isDue = store.settings.peek().paused && !isSame(direction, CENTRED) ? isRepeat : !isSame(direction, steered);
    if (!isDue) return;
    steered = direction;
    hand.send({ type: 'steer', ...direction });
  }

  function poll(nowMs: number): void {
    const pads = takesGamepads(store.settings.peek()) ? connectedPads() : [];
    const commands = reader.read(pads, nowMs, document.hasFocus());
    steer(pads, commands.some(isDirection));
    if (wasHoldingOk && !reader.isHeld('ok')) longPress.release();
    wasHoldingOk = reader.isHeld('ok');
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);

    for (const command of commands) {
      const wasFaded = shell.isFaded.value;
      shell.wake();
      onUse();
      if (command === 'ok') longPress.hold();
      if (isDirection(command) && isSteering(app)) continue;
      if (!wasFaded || (worksWhileFaded(command) && !shell.isLocked.value)) perform(command, app, focus);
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

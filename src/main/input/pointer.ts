import { effect } from '@preact/signals';
import type { PointerSample } from '../../shared/protocol';
import type { App } from '../app/app';
import { isHidden } from '../platform/environment';

/** Mouse, pen and fingers on the stage. It listens on the canvas's holder, since the canvas itself gets replaced. */
export function listenForPointers({ canvas, hand, run, shell }: App): void {
  const { holder } = canvas;
  const pass = (type: PointerSample['type'], event: PointerEvent): void => {
    // The bounding box, unlike offsetX, allows for CSS scaling and zoom.
    const { left, top, width, height } = holder.getBoundingClientRect();
    const share = { x: (event.clientX - left) / width, y: (event.clientY - top) / height };
    hand.point({
      type,
      ...share,
      pointer: event.pointerId,
      timeMs: event.timeStamp,
      isTouch: event.pointerType === 'touch',
    });
  };

  holder.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || shell.isLocked.value) return;
    pass('down', event);
    if (event.isTrusted) holder.setPointerCapture(event.pointerId);
  });
  holder.addEventListener('pointermove', (event) => {
    if (hand.isDown(event.pointerId)) pass('move', event);
    else if (event.pointerType !== 'touch' && !shell.isLocked.value) pass('hover', event);
  });
  holder.addEventListener('pointerup', (event) => hand.isDown(event.pointerId) && pass('up', event));
  holder.addEventListener('pointerleave', () => run.hand.peek() && hand.send({ type: 'leave' }));

  holder.addEventListener('pointercancel', (event) => hand.cancel(event.pointerId));
  holder.addEventListener('lostpointercapture', (event) => event.target === holder && hand.cancel(event.pointerId));
  for (const type of ['blur', 'pagehide']) window.addEventListener(type, () => hand.cancel());
  effect(() => void ((isHidden.value || shell.isLocked.value) && hand.cancel()));

  // A long press pours or unlocks, so it must not bring up the browser's menu.
  holder.addEventListener(
    'contextmenu',
    (event) => (hand.isPressing || shell.isLocked.value) && event.preventDefault(),
  );
  // In a frame the host page may scroll, unless the finger is on a logo. Pointer Events have no way to say that.
  holder.addEventListener(
    'touchmove',
    (event) => event.cancelable && run.hand.peek()?.cursor === 'grabbing' && event.preventDefault(),
    { passive: false },
  );
  effect(() => {
    holder.dataset.cursor = run.hand.value?.cursor;
  });
}

/** Real touches, with times that the test gives, so that a slow machine cannot spoil a flick. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  let timeMs = Date.now();
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      timestamp: timeMs / 1000,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  return {
    down: (...points) => send('touchStart', points),
    move(afterMs, ...points) {
      timeMs += afterMs;
      return send('touchMove', points);
    },
    up: () => send('touchEnd', []),
  };
}

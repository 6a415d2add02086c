export const PAD = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

function install() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { index: 0, connected: false, mapping: 'standard', axes: [0, 0, 0, -1], buttons };
  const frames = async (count) => {
    for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame);
  };
  window.mockPad = { pad, frames, polls: 0 };
  navigator.getGamepads = () => {
    mockPad.polls++;
    return [pad.connected ? pad : null];
  };
}

/** A gamepad that a test holds. Call before the page opens. */
export async function mockGamepad(page) {
  await page.addInitScript(install);
  return {
    setConnected: (connected) =>
      page.evaluate(async (connected) => {
        const { polls } = mockPad;
        mockPad.pad.connected = connected;
        window.dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
        // The code that reads it loads with the first gamepad.
        while (connected && mockPad.polls < polls + 2) await mockPad.frames(1);
        await mockPad.frames(2);
      }, connected),
    /** Each press lasts one poll, so a slow machine cannot make it repeat. */
    tap: (...indexes) =>
      page.evaluate(async (indexes) => {
        for (const index of indexes) {
          mockPad.pad.buttons[index].pressed = true;
          await mockPad.frames(1);
          mockPad.pad.buttons[index].pressed = false;
          await mockPad.frames(2);
        }
      }, indexes),
    tilt: (x, y) => page.evaluate((axes) => mockPad.pad.axes.splice(0, 2, ...axes) && mockPad.frames(2), [x, y]),
    isPolled: () =>
      page.evaluate(async () => {
        await mockPad.frames(2);
        const before = mockPad.polls;
        await mockPad.frames(3);
        return mockPad.polls > before;
      }),
  };
}

import { asepriteJson, BLUE, GREEN, RED, strip } from '../tests/support/animations';
import { expect, test } from './support/app';

/** The share of pixels that differ visibly. */
function compare(one, other) {
  let visible = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    const alpha = one.data[at + 3] / 255;
    const differs = (channel) =>
      Math.abs(one.data[at + channel] - other.data[at + channel]) * (channel < 3 ? alpha : 1) > 12;
    if ([0, 1, 2, 3].some(differs)) visible++;
  }
  return visible / (one.width * one.height);
}

for (const link of [
  'count=3000&size=20',
  'count=300&size=40&trail=1',
  'count=40&art=slime&face&size=70&speed=300&arena=700x700&bg=navy',
  'mode=overlay&counter=off&count=5&trail=2&speed=300',
  'count=200&size=60&variety=1&art=ball&bg=ff000080',
]) {
  test(`WebGL draws the same picture as Canvas 2D: ${link}`, async ({ app }) => {
    const pictures = [];
    for (const renderer of ['2d', 'webgl']) {
      await app.open(`#seed=1&paused&renderer=${renderer}&${link}`);
      await app.call('seek', 10);
      expect(await app.state()).toMatchObject({ renderer, notices: [] });
      await app.boundsOf((pixel) => pixel[1] > 150).not.toBeNull();
      pictures.push(await app.pixels({ omitBackground: true }));
    }
    expect(compare(...pictures)).toBeLessThan(0.002);
  });
}

for (const renderer of ['2d', 'webgl']) {
  test(`a tinted frame of an unpadded sheet shows nothing of its neighbours in ${renderer}`, async ({ app }) => {
    await app.open(`#renderer=${renderer}&size=77.7&variety=0.7&count=9&seed=1&crisp=off&paused`);
    const json = asepriteJson({ durationsMs: [100, 100, 100], tags: [{ name: 'middle', from: 1, to: 1 }] });
    await app.load({ 'hero.png': strip([RED, GREEN, BLUE]), 'hero.json': json });
    await app.boundsOf(([, green]) => green > 250).not.toBeNull();
    expect((await app.pixels()).bounds(([red, , blue]) => red + blue > 0)).toBeNull();

    await app.load({
      'hero.png': strip([
        [255, 255, 255, 255],
        [60, 60, 60, 255],
        [255, 255, 255, 255],
      ]),
      'hero.json': json,
    });
    await app.call('set', { colors: 'red' });
    await app.boundsOf(([, green]) => green > 0).toBeNull();
    const { at, bounds } = await app.pixels();
    const { x, y } = await app.logo();
    expect(bounds(([red]) => red > at(x + 38, y + 38)[0] + 2)).toBeNull();
  });
}

test.describe('context loss', () => {
  test.beforeEach(async ({ app, page }) => {
    await page.addInitScript(() => {
      window.calls = 0;
      const { drawElements } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.drawElements = function (...given) {
        calls++;
        window.losing = this.getExtension('WEBGL_lose_context');
        window.canvas = this.canvas;
        drawElements.apply(this, given);
      };
    });
    await app.open('#renderer=webgl&thread=main&count=50&trail=1&seed=1&paused');
    await app.call('seek', 5);
  });

  test('a restored context shows the same picture, in one draw call', async ({ app, page }) => {
    const before = await app.pixels();
    await page.evaluate(async () => {
      const event = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
      window.calls = 0;
      losing.loseContext();
      await event('webglcontextlost');
      losing.restoreContext();
      await event('webglcontextrestored');
    });
    await expect.poll(async () => compare(before, await app.pixels())).toBe(0);
    expect(await page.evaluate(() => calls)).toBe(1);
    expect((await app.state()).renderer).toBe('webgl');
  });

  test('one that stays lost gives way to Canvas 2D', async ({ app, page }) => {
    const before = await app.pixels();
    await page.evaluate(() => losing.loseContext());
    await app.until((state) => state).toMatchObject({ renderer: '2d', step: 300 });
    await expect.poll(async () => compare(before, await app.pixels())).toBeLessThan(0.002);
  });
});

test('the renderer follows the count, and the controls answer under the largest crowd', async ({ app }) => {
  await app.open('#size=4&seed=1');
  expect((await app.state()).renderer).toBe('2d');
  await app.call('set', { count: 100_000 });
  expect(await app.state()).toMatchObject({ renderer: 'webgl', count: 100_000 });
  await app.expectToRun();
  await app.button('Pause').click();
  await app.until((state) => state.paused).toBe(true);
  await app.call('set', { count: 1, size: 200 });
  await app.call('reset');
  expect((await app.state()).renderer).toBe('2d');
  await app.boundsOf().toMatchObject({ width: 200 });
});

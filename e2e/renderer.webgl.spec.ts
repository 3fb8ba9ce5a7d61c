import { PNG } from 'pngjs';
import { inTheMaze, snapshot } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const ROUND_THE_HERO = { x: 240, y: 160, width: 160, height: 160 };

/** How many pixels round the hero are gold with lantern light. */
async function litPixels(page) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: ROUND_THE_HERO }));

  let lit = 0;
  for (let red = 0; red < data.length; red += 4) if (data[red] > 140 && data[red] > data[red + 2] + 50) lit++;
  return lit;
}

test.use({ viewport: { width: 640, height: 480 } });

test('the dungeon draws on WebGL, and returns with the run intact after the context is lost', async ({
  page,
}) => {
  await page.goto('./?dungeon=beach_cave&seed=abc&clock=turns&debug=1&renderer=webgl');
  await inTheMaze(page);
  await page.addStyleTag({ content: '.hud { visibility: hidden }' });

  const canvas = page.locator('canvas[data-renderer]');
  await expect(canvas).toHaveAttribute('data-renderer', 'webgl');
  await expect.poll(() => litPixels(page)).toBeGreaterThan(1000);
  const before = await snapshot(page);

  const context = await canvas.evaluateHandle((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await context.evaluate((context) => context.loseContext());
  await expect.poll(() => litPixels(page)).toBe(0);

  await context.evaluate((context) => context.restoreContext());
  await expect.poll(() => litPixels(page)).toBeGreaterThan(1000);
  expect((await snapshot(page)).hash).toBe(before.hash);

  await page.keyboard.press('Period');
  await expect.poll(async () => (await snapshot(page)).hash).not.toBe(before.hash);
});

import { PNG } from 'pngjs';
import { shipped } from '../test/support/content.ts';
import { playerRunAt, saveText } from '../test/support/player-runs.ts';
import { button, inTheMaze, snapshot } from './support/screens.ts';
import { plantSaves } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const ROUND_THE_HERO = { x: 240, y: 160, width: 160, height: 160 };

/** How many pixels round the hero are gold with lantern light. */
async function litPixels(page) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: ROUND_THE_HERO }));

  let lit = 0;
  for (let red = 0; red < data.length; red += 4) if (data[red] > 140 && data[red] > data[red + 2] + 50) lit++;
  return lit;
}

test.use({ viewport: { width: 640, height: 480 }, reducedMotion: 'no-preference' });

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

async function expectDrawnOn(page, renderer) {
  await page.goto('./?dungeon=beach_cave&seed=abc&clock=turns&renderer=webgl');
  await inTheMaze(page);
  await page.locator('.hud').evaluate((hud) => {
    hud.style.visibility = 'hidden';
  });

  await expect(page.locator('canvas[data-renderer]')).toHaveAttribute('data-renderer', renderer);
  await expect.poll(() => litPixels(page)).toBeGreaterThan(1000);
}

test('WebGL draws on a host that forbids eval and inline scripts', async ({ page }) => {
  await page.route(/\?dungeon=/, async (route) => {
    const response = await route.fetch();
    const policy = { 'content-security-policy': "script-src 'self'" };
    await route.fulfill({ response, headers: { ...response.headers(), ...policy } });
  });

  await expectDrawnOn(page, 'webgl');
});

test('the canvas draws when WebGL is offered and then fails to start', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    let asked = 0;

    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith('webgl') && ++asked > 1 ? null : getContext.call(this, kind, options);
    };
  });

  await expectDrawnOn(page, 'canvas');
});

test('the canvas draws when the script for WebGL does not arrive', async ({ page, allowError }) => {
  allowError(/Failed to load resource/);
  await page.route('**/webgl-*.js', (route) => route.abort());

  await expectDrawnOn(page, 'canvas');
});

async function showSave(page, save, renderer) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await plantSaves(page, [save]);
  await page.goto(`./?clock=turns&renderer=${renderer}`);
  await button(page, 'Continue').click();
  await inTheMaze(page);
  await page.addStyleTag({ content: '.hud { visibility: hidden }' });

  await expect(page.locator('canvas[data-renderer]')).toHaveAttribute('data-renderer', renderer);
  await expect.poll(() => litPixels(page)).toBeGreaterThan(100);
}

/** Each renderer rounds a blend in its own way, so a small difference is none. */
async function differingChannels(pages) {
  const shots = await Promise.all(pages.map((page) => page.screenshot()));
  const [one, other] = shots.map((shot) => PNG.sync.read(shot).data);
  return one.filter((channel, index) => Math.abs(channel - other[index]) > 5).length;
}

test('WebGL and the canvas draw the same picture', async ({ page, browser }) => {
  // A fight has tints, glows, boxes and a mirrored figure.
  const isAFight = ({ hero, marks }) => hero.facing === 'west' && !hero.shuttered && marks.length > 0;
  const save = saveText(playerRunAt(shipped, 'beach_cave', isAFight));
  const otherPage = await browser.newPage();

  await showSave(otherPage, save, 'canvas');
  await showSave(page, save, 'webgl');

  await expect.poll(() => differingChannels([page, otherPage])).toBe(0);
  await otherPage.close();
});

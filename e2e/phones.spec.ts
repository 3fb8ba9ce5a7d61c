import { TEXT_SIZE } from '../src/records/saves/settings.ts';
import { clippedText } from './support/audit.ts';
import { outOfReach, overlapping, overTheHero, useWindow } from './support/layout.ts';
import { inTheMaze } from './support/screens.ts';
import { expect, test } from './support/test.ts';
import { tour } from './support/tour.ts';

const PHONES = [
  [640, 300],
  [667, 331],
  [750, 342],
  [844, 390],
  [360, 640],
  [375, 667],
  [390, 844],
];
const { least, most, step } = TEXT_SIZE;
const TEXT_SIZES = Array.from({ length: (most - least) / step + 1 }, (_, steps) => least + steps * step);

const EVERY_WINDOW = PHONES.flatMap(([width, height]) =>
  TEXT_SIZES.map((textSize) => ({ width, height, textSize })),
);
/** The lowest and the narrowest, at the largest text. */
const CORNERS = EVERY_WINDOW.filter(
  ({ width, height, textSize }) => textSize === most && (height === 300 || width === 360),
);

const LEGS = ['village', 'run', 'prompts', 'descent', 'endings'];
const PANELS =
  '.top-bar, .vitals, .hud-foe, .place, .thumb-pad, .thumb-keys, .recent-lines, .hud-callouts > :not(.branches), .branch';
/** From the middle of the hero to a little past its cell. */
const HERO_REACH = 28;
const PICTURES = process.env.MAZELIGHT_PICTURES;

test.use({ deviceScaleFactor: 2, hasTouch: true, isMobile: true });

async function faultsOn(page) {
  const isPlaying = (await page.locator('body:not(:has(dialog[open])) .run-screen').count()) > 0;
  if (isPlaying) await page.locator('.touch-hud').waitFor();

  return [
    ...(await clippedText(page)).map((text) => `clipped: ${text}`),
    ...(isPlaying ? [...(await overTheHero(page, HERO_REACH)), ...(await overlapping(page, PANELS))] : []),
    ...(await outOfReach(page)),
  ];
}

function fits(leg, language, windows) {
  return async ({ page }) => {
    const faults = [];
    test.slow(windows === EVERY_WINDOW);

    await tour(leg, page, language, async (screen) => {
      for (const window of windows) {
        const where = `${screen}-${language}-${window.width}-${window.textSize}`;
        await useWindow(page, { ...window, pointerType: 'touch' });
        if (PICTURES) await page.screenshot({ path: `${PICTURES}/${where}.png`, scale: 'css' });
        faults.push(...(await faultsOn(page)).map((fault) => `${where} ${fault}`));
      }
    });
    expect(faults).toEqual([]);
  };
}

test('a run fits the smallest phones at the largest text', fits('run', 'en', CORNERS));

for (const leg of LEGS) {
  for (const language of ['en', 'ko']) {
    const title = `${leg}, in ${language}, fits every phone at every text size`;
    test(title, { tag: '@soak' }, fits(leg, language, EVERY_WINDOW));
  }
}

test('the captions of the touch controls grow with the text, and the top bar stays one row', async ({
  page,
}) => {
  await page.goto('./?dungeon=tiny_woods&seed=abc');
  await inTheMaze(page);
  const sizes = {};

  for (const window of EVERY_WINDOW) {
    await useWindow(page, { ...window, pointerType: 'touch' });
    const bar = await page.locator('.top-bar').evaluate((bar) => ({
      height: bar.clientHeight,
      size: Number.parseFloat(getComputedStyle(bar.querySelector('.slot-caption')).fontSize),
    }));

    expect.soft(bar.height, JSON.stringify(window)).toBeLessThan(60);
    sizes[window.width] = [...(sizes[window.width] ?? []), bar.size];
  }
  expect(sizes).toMatchObject({ 360: [10, 12, 12, 12], 390: [10, 12, 14, 14], 640: [10, 12, 15, 15] });
});

test('the checks of reach find what they are for', async ({ page }) => {
  await page.setContent(`
    <meta name="viewport" content="width=device-width">
    <style>button { display: block; width: 50px; height: 50px }</style>
    <button style="height: 30px">small</button>
    <div class="list" style="height: 12px; overflow: auto"><button>squeezed</button></div>
    <div style="height: 80px; overflow: auto"><button>one</button><button>two</button></div>
    <button>covered</button><p style="position: relative; top: -70px; height: 60px"></p>`);

  expect(await outOfReach(page)).toEqual([
    'list is 12 high',
    'small is 50×30',
    'squeezed cannot be tapped',
    'covered cannot be tapped',
  ]);
});

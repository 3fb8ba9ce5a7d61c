import { axeViolations, clippedText } from './support/audit.ts';
import { useWindow } from './support/layout.ts';
import { expect, test } from './support/test.ts';
import { LEGS, tour } from './support/tour.ts';

const DESKTOP = { width: 1280, height: 720, pointerType: 'mouse' };
const PORTRAIT = { width: 390, height: 844, pointerType: 'touch' };
const LANDSCAPE = { width: 844, height: 390, pointerType: 'touch' };

/** Text is checked in every window. Axe is slower, so the languages share the windows between them. */
const AXE_WINDOWS = { en: [DESKTOP], ko: [PORTRAIT, LANDSCAPE] };

/** Runs axe in every window in both languages. */
const IS_THOROUGH = Boolean(process.env.MAZELIGHT_THOROUGH);

/** A folder for a screenshot of every screen, for whoever wants to look them over. */
const PICTURES = process.env.MAZELIGHT_PICTURES;

/** The leg that `npm test` walks. It sees a run's screens in the phones' test. */
const SAMPLE = { en: 'village' };

for (const [language, axeWindows] of Object.entries(AXE_WINDOWS)) {
  for (const leg of Object.keys(LEGS)) {
    const tag = SAMPLE[language] === leg ? [] : '@soak';

    test(`${leg}, in ${language}: no screen breaks a rule of axe or clips its text`, { tag }, async ({
      page,
    }) => {
      const faults = [];

      await tour(leg, page, language, async (screen) => {
        for (const window of [PORTRAIT, LANDSCAPE, DESKTOP]) {
          const where = `${screen}-${language}-${window.width}`;
          await useWindow(page, window);

          const clipped = (await clippedText(page)).map((text) => `clipped: ${text}`);
          const violations = IS_THOROUGH || axeWindows.includes(window) ? await axeViolations(page) : [];
          faults.push(...[...clipped, ...violations].map((fault) => `${where} ${fault}`));
          if (PICTURES) await page.screenshot({ path: `${PICTURES}/${where}.png` });
        }
      });
      expect(faults).toEqual([]);
    });
  }
}

test('the checks find what they are for', async ({ page }) => {
  await page.setContent(`
    <p style="width: 3em; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">cut short</p>
    <p style="width: 3em; height: 1.2em; overflow: hidden">lost line</p>
    <button style="width: 2em; white-space: nowrap">spilling out</button>
    <p style="position: fixed; right: -2em">off the window</p>
    <p style="width: 3em; height: 1.2em; overflow: auto">this one scrolls</p>
    <button></button>`);

  expect(await clippedText(page)).toEqual(['cut short', 'lost line', 'spilling out', 'off the window']);
  expect(await axeViolations(page)).toContain('button-name: <button></button>');
});

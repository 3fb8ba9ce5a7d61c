import { TEXT_SIZE } from '../src/records/saves/settings.ts';
import { MENUS } from '../src/ui/run/actions.ts';
import { axeViolations, clippedText, settle } from './support/audit.ts';
import { Fingers, poorTargets } from './support/fingers.ts';
import { overTheHero } from './support/layout.ts';
import { button, inTheMaze } from './support/screens.ts';
import { plantSaves } from './support/storage.ts';
import { expect, test } from './support/test.ts';
import { SAVES } from './support/tour-saves.ts';

const PHONES = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];
const SCREENS = [
  ...PHONES,
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 820, height: 1180 },
];

test.use({ viewport: PHONES[0], deviceScaleFactor: 2, hasTouch: true, isMobile: true });

async function inBossFight(page, settings) {
  await plantSaves(page, [SAVES.bossFight()]);
  await page.evaluate(
    (stored) => localStorage.setItem('mazelight/settings', stored),
    JSON.stringify({ tutorial: false, ...settings }),
  );
  await page.reload();
  await button(page, '(Continue|이어하기)').tap();
  await inTheMaze(page);
}

async function expectFitOn(screens, page, scope) {
  await expect(scope).toBeVisible();

  for (const screen of screens) {
    await page.setViewportSize(screen);
    await settle(page);
    const faults = [...(await poorTargets(scope)), ...(await clippedText(page))];
    expect.soft(faults, `${screen.width}×${screen.height}`).toEqual([]);
  }
}

for (const settings of [
  { language: 'en', textSize: TEXT_SIZE.most, steeringThumb: 'left' },
  { language: 'ko', textSize: TEXT_SIZE.most, steeringThumb: 'right' },
]) {
  test(`the controls fit fingers and leave the hero clear: ${Object.values(settings)}`, async ({ page }) => {
    await inBossFight(page, settings);
    const hud = page.locator('.touch-hud');

    for (const screen of SCREENS) {
      await expectFitOn([screen], page, hud);
      expect.soft(await overTheHero(page, 64), `${screen.width}×${screen.height}`).toEqual([]);
    }
    const [pad, strike] = await Promise.all(
      ['.thumb-pad', '.thumb-strike'].map((part) => hud.locator(part).boundingBox()),
    );
    expect(pad.x < strike.x ? 'left' : 'right').toBe(settings.steeringThumb);

    await hud.locator('[aria-expanded]').tap();
    await expectFitOn(PHONES, page, hud);
    expect(await axeViolations(page)).toEqual([]);
  });
}

test("the run's menus fit fingers at the largest text", async ({ page }) => {
  await inBossFight(page, { textSize: TEXT_SIZE.most });
  const fingers = await Fingers.on(page);

  for (const menu of MENUS) {
    await fingers.tap(menu);
    await test.step(menu, () => expectFitOn(PHONES, page, page.getByRole('dialog')));
    await button(page, 'Close').tap();
  }
});

test('the replay bar fits fingers', async ({ page }) => {
  const fingers = await Fingers.on(page);
  await page.goto('./?dungeon=tiny_woods&seed=abc');
  await inTheMaze(page);
  for (const action of ['wait', 'pause']) await fingers.tap(action);
  await button(page, 'Abandon').tap();
  await button(page, 'Abandon').last().tap();
  await button(page, 'Watch').tap();
  await expectFitOn(PHONES, page, page.locator('.replay-bar'));
});

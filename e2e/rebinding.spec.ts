import { axeViolations, clippedText, settle } from './support/audit.ts';
import { Pad } from './support/pad.ts';
import { atRest, button, inTheMaze } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const MAZE = './?dungeon=beach_cave&seed=abc&clock=turns&debug=1';

const hint = (page, action) => page.locator(`[data-action="${action}"] .key-hint`).first();
const news = (page) => page.locator('.controls').getByRole('status');
const capture = (page) => page.locator('.capture');

async function toControls(page, device) {
  await page.goto('./');
  for (const name of ['Play', 'Settings', device]) await button(page, name).click();
}

test('a key is rebound in mid-run, played with, kept over a reload, and reset', async ({ page }) => {
  const { keyboard } = page;
  await page.goto(MAZE);
  await inTheMaze(page);
  await keyboard.press('Escape');
  for (const name of ['Settings', 'Keyboard', 'Lantern: C']) await button(page, name).press('Enter');

  await keyboard.press('Backquote');
  await expect(capture(page).getByRole('alert')).toContainText('kept for the browser or the game');
  await keyboard.press('Escape');
  await expect(button(page, 'Lantern: C')).toBeFocused();

  await keyboard.press('Enter');
  await capture(page).waitFor();
  await keyboard.press('Space');
  await expect(news(page)).toHaveText(
    '“Lantern” is now on Space, which was taken from “Strike”. That is now on C.',
  );
  await expect(button(page, 'Lantern: Space')).toBeFocused();

  for (const left of [2, 1, 0]) {
    await keyboard.press('Escape');
    await expect(page.locator('dialog[open]')).toHaveCount(left);
  }
  await keyboard.press('Space');
  expect((await atRest(page)).hero.shuttered).toBe(true);
  await expect(hint(page, 'shutter')).toHaveText('Space');

  await page.goto('./?clock=turns');
  await button(page, 'Continue').click();
  await expect(hint(page, 'strike')).toHaveText('C');
  await keyboard.press('Escape');
  for (const name of ['Settings', 'Keyboard', 'Reset']) await button(page, name).click();
  await button(page, 'Reset').last().click();
  await expect(button(page, 'Lantern: C')).toBeVisible();
  await expect(hint(page, 'strike')).toHaveText('Space');
});

test('a button is rebound by pad alone, and played with', async ({ page }) => {
  const pad = await Pad.of(page);
  await page.goto(MAZE);
  await inTheMaze(page);
  await pad.plugIn();
  await pad.tap('Start');
  for (const name of ['Settings', 'Gamepad', 'Lantern: add']) await pad.choose(button(page, name));

  await pad.tap('B');
  await expect(capture(page).getByRole('alert')).toContainText('“Vault” has only B.');
  await pad.tap('Start');
  await expect(capture(page)).toHaveCount(0);

  await pad.tap('A');
  await pad.tap('south');
  await expect(button(page, 'Cancel')).toBeFocused();
  await pad.tap('A');
  await pad.choose(button(page, 'Lantern: Y'));
  await pad.tap('RT+Up');
  await expect(button(page, 'Lantern: RT\\+↑')).toBeFocused();

  for (const left of [2, 1, 0]) {
    await pad.tap('B');
    await expect(page.locator('dialog[open]')).toHaveCount(left);
  }
  await pad.tap('Y');
  await pad.tap('RT+Up');
  expect((await atRest(page)).hero.shuttered).toBe(true);
  await expect(hint(page, 'shutter')).toHaveText('RT+↑');
});

test('caps follow the layout, and stored nonsense costs no other binding', async ({ page }) => {
  await page.addInitScript(() => {
    const keyBindings = { vault: ['KeyZ'], strike: 7, wait: ['KeyB'], pause: [], fly: ['KeyC'] };
    localStorage.setItem('mazelight/settings', JSON.stringify({ keyBindings }));
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: 'z', KeyZ: 'w' }));
  });
  await toControls(page, 'Keyboard');

  for (const name of ['Move up: Z', 'Vault: W', 'Strike: Space', 'Wait: B', 'Lantern: C', 'Pause: Esc'])
    await expect(button(page, name)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a finger cancels and removes, on pages with no fault', async ({ page }) => {
    async function expectNoFault() {
      await settle(page);
      expect([...(await axeViolations(page)), ...(await clippedText(page))]).toEqual([]);
    }
    await toControls(page, 'Keyboard');

    await button(page, 'Move up: W').tap();
    await expectNoFault();
    await button(page, 'Cancel').tap();
    await button(page, 'Move up: W').tap();
    await button(page, 'Remove').tap();
    await expect(button(page, 'Move up: add')).toBeVisible();
    await expectNoFault();
  });
});

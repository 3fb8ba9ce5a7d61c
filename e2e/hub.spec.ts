import { hashOf } from '../src/core/hash.ts';
import { shipped } from '../test/support/content.ts';
import { onLastStairs, playerRunAt, saveText } from '../test/support/player-runs.ts';
import { abandon, button, exploreUntil, inTheMaze, snapshot } from './support/screens.ts';
import { latestSave, plantSaves } from './support/storage.ts';
import { expect, test } from './support/test.ts';

async function pressUntilFocused(page, key, control) {
  await expect(async () => {
    await page.keyboard.press(key);
    expect(await control.evaluate((element) => element === document.activeElement)).toBe(true);
  }).toPass({ intervals: [0] });
}

test('a new player is in a maze within two presses', async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Tiny Woods')).toBeFocused();
  await page.keyboard.press('Enter');
  await inTheMaze(page);
});

test('a new player sees three tabs, the Descent comes second, and More has every other page', async ({
  page,
}) => {
  await page.goto('./?debug=1');
  await button(page, 'Play').click();
  await expect(page.getByRole('navigation').getByRole('button')).toHaveText(['Dungeons', 'Settings', 'More']);

  for (const name of [
    'Daily',
    'Heroes',
    'Upgrades',
    'Boons',
    'Bestiary',
    'Achievements',
    'History',
    'Packs',
    'Saves',
  ]) {
    await button(page, 'More').press('Enter');
    await button(page, name).press('Enter');
    await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
    await expect(page.getByRole('group', { name, exact: true })).toBeFocused();
  }

  await page.keyboard.press('Escape');
  await button(page, 'The Descent').click();
  await inTheMaze(page);
  expect(await snapshot(page)).toMatchObject({ dungeon: 'descent' });
});

test('a clear opens Thunderwave Cave, and a run there continues exactly after a reload', async ({ page }) => {
  await page.goto('./?clock=turns');
  await button(page, 'Play').click();
  await button(page, 'All dungeons').click();
  await button(page, 'Thunderwave Cave').click();
  await expect(page.getByText('Clear a dungeon to open it.')).toBeVisible();
  await expect(button(page, 'Enter')).toHaveCount(0);

  // The bot walks the new player's run as far as the last stairs, which takes minutes in a browser.
  await plantSaves(page, [saveText(playerRunAt(shipped, 'tiny_woods', onLastStairs))]);
  await page.goto('./?clock=turns&debug=1');
  await button(page, 'Continue').click();
  await inTheMaze(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Thunderwave Cave is open')).toBeVisible();

  await button(page, 'To the village').click();
  await expect(button(page, 'The Descent')).toBeFocused();
  await button(page, 'Heroes New').click();
  await button(page, 'Dungeons').click();
  await expect(button(page, 'Heroes$')).toBeVisible();
  await button(page, 'Thunderwave Cave').click();
  await page.getByLabel('Seed').fill('storm');
  await button(page, 'Enter').click();
  const before = await exploreUntil(page, ({ enemies, tick }) => enemies.length > 0 && tick > 30);

  await page.reload();
  await button(page, 'Continue').click();
  await inTheMaze(page);
  expect(before).toMatchObject({ dungeon: 'thunderwave_cave', seed: 'storm', floor: 1 });
  expect(await snapshot(page)).toEqual(before);
  expect(hashOf((await latestSave(page)).run.playthrough.run)).toBe(before.hash);
});

test('the keyboard alone picks a dungeon and a seed, and changes a setting for good', async ({ page }) => {
  await page.goto('./?debug=1');
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Tiny Woods')).toBeFocused();

  await pressUntilFocused(page, 'Tab', button(page, 'Settings'));
  await page.keyboard.press('Enter');
  await pressUntilFocused(page, 'Shift+Tab', button(page, 'Real time'));
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('Enter');

  await expect(button(page, 'Tiny Woods')).toBeFocused();
  await pressUntilFocused(page, 'ArrowDown', button(page, 'All dungeons'));
  await page.keyboard.press('Enter');
  await expect(button(page, 'Tiny Woods')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Tab');
  await page.keyboard.type('wasd 0.5');
  await page.keyboard.press('Enter');
  await inTheMaze(page);
  expect(await snapshot(page)).toMatchObject({ dungeon: 'beach_cave', seed: 'wasd 0.5', clock: 'turns' });
});

test('the shared link starts the same run, and a locked dungeon is practice', async ({ page }) => {
  await page.goto('./?dungeon=old_crypt&seed=a%26b%20%EB%8F%99%EA%B5%B4&clock=turns');
  await abandon(page);
  await expect(page.getByText('Nothing: this was practice')).toBeVisible();
  await expect(page.getByLabel('Seed')).toHaveValue('a&b 동굴');
  await expect.poll(() => latestSave(page)).toMatchObject({ run: null, profile: { history: [] } });

  await page.goto(`${await page.getByLabel('Link').inputValue()}&debug=1`);
  await inTheMaze(page);
  expect(await snapshot(page)).toMatchObject({
    dungeon: 'old_crypt',
    seed: 'a&b 동굴',
    clock: 'turns',
    tested: true,
  });

  await abandon(page);
  await expect(page.getByText('Nothing: this was a test run.')).toBeVisible();
  await button(page, 'Retry this seed').click();
  await inTheMaze(page);
  expect(await snapshot(page)).toMatchObject({ dungeon: 'old_crypt', seed: 'a&b 동굴' });
});

test('a link asks before replacing a run, and explains an unknown dungeon', async ({ page }) => {
  await page.goto('./?dungeon=beach_cave&seed=first&debug=1');
  await inTheMaze(page);

  await page.goto('./?dungeon=nowhere&lang=not%20a%20language');
  await expect(page.getByRole('dialog')).toContainText(
    'The dungeon “nowhere” is not in the installed packs.',
  );
  expect(await page.evaluate(() => 'mazelight' in window)).toBe(false);

  await page.goto('./?dungeon=classic_maze&seed=second&debug=1');
  await expect(page.getByRole('dialog')).toContainText('You are on B1F of Beach Cave.');
  await page.keyboard.press('Enter');
  await inTheMaze(page);
  expect(await snapshot(page)).toMatchObject({ dungeon: 'beach_cave', seed: 'first' });
});

test("a link's ids match in any case, Back closes a menu, and a later choice outlasts a reload", async ({
  page,
}) => {
  await page.goto('./?dungeon=BEACH_CAVE&hero=Lantern_Bearer&seed=case&clock=turns&debug=1');
  await inTheMaze(page);
  await page.keyboard.press('Escape');
  await button(page, 'Help').last().click();

  await page.evaluate(() => history.back());
  await expect(button(page, 'Resume')).toBeVisible();
  await page.locator('dialog .stack button').nth(1).click();
  await page.evaluate(() => history.back());

  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).not.toHaveURL(/clock=/);
  expect(await snapshot(page)).toMatchObject({ dungeon: 'beach_cave' });
});

test('an error that nothing catches is shown, and the run can carry on', async ({ page, allowError }) => {
  allowError(/The lamp fell/);
  await page.goto('./?dungeon=beach_cave&seed=abc&clock=realtime&debug=1');
  await inTheMaze(page);
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = () => {
      window.requestAnimationFrame = request;
      throw new Error('The lamp fell');
    };
  });
  await expect(page.getByRole('dialog', { name: 'Something went wrong' })).toContainText('The lamp fell');

  const { tick } = await snapshot(page);
  await button(page, 'Try to carry on').click();
  await expect.poll(async () => (await snapshot(page)).tick).toBeGreaterThan(tick);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('two taps start a run in turns, past controls that fit the screen and a thumb', async ({ page }) => {
    await page.goto('./?debug=1');
    await button(page, 'Play').tap();
    await expect(button(page, 'Tiny Woods')).toBeInViewport({ ratio: 1 });

    for (const control of await page.getByRole('button').all()) {
      const { x, width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThanOrEqual(390);
    }

    await button(page, 'Tiny Woods').tap();
    await inTheMaze(page);
    expect(await snapshot(page)).toMatchObject({ dungeon: 'tiny_woods', clock: 'turns' });
  });
});

// What a player's system or browser can do to the page.
import { atRest, button, inTheMaze, snapshot } from './support/screens.ts';
import { plantSaves } from './support/storage.ts';
import { expect, test } from './support/test.ts';
import { SAVES } from './support/tour-saves.ts';

const RUN = './?dungeon=classic_maze&seed=abc&clock=turns&debug=1';

test.describe('with Num Lock off', () => {
  async function keypadOn(page) {
    const browser = await page.context().newCDPSession(page);
    return async (code, key) => {
      for (const type of ['rawKeyDown', 'keyUp'])
        await browser.send('Input.dispatchKeyEvent', { type, code, key });
    };
  }

  test('the keypad is arrows and casts nothing, and with it on, skills', async ({ page }) => {
    const press = await keypadOn(page);
    await page.goto('./?debug=1&clock=turns');
    await button(page, 'Play').click();
    await expect(button(page, 'Tiny Woods')).toBeFocused();
    await press('Numpad2', 'ArrowDown');
    await expect(button(page, 'The Descent')).toBeFocused();

    await page.goto(RUN);
    await inTheMaze(page);
    const { skills } = (await snapshot(page)).hero;
    await press('Numpad1', 'End');
    for (const [code, key, facing] of [
      ['Numpad4', 'ArrowLeft', 'west'],
      ['Numpad2', 'ArrowDown', 'south'],
    ]) {
      await press(code, key);
      expect((await atRest(page)).hero).toMatchObject({ facing, skills });
    }

    await press('Numpad1', '1');
    await expect.poll(async () => (await snapshot(page)).hero.skills[0].pp).toBe(skills[0].pp - 1);
  });

  test('keypad Down moves among choices, and picks none', async ({ page }) => {
    const press = await keypadOn(page);
    await plantSaves(page, [SAVES.pedestal()]);
    await page.goto('./');
    await button(page, 'Continue').click();
    await page.locator('.choices-armed').waitFor();

    await press('Numpad2', 'ArrowDown');
    await expect(page.locator('.option').nth(1)).toBeFocused();
  });

  test("a player's own binding of a keypad key stands", async ({ page }) => {
    const press = await keypadOn(page);
    await page.addInitScript(() =>
      localStorage.setItem('mazelight/settings', '{"keyBindings":{"bag":["Numpad8"]}}'),
    );
    await page.goto(RUN);
    await inTheMaze(page);

    await press('Numpad8', 'ArrowUp');
    await expect(page.getByRole('dialog', { name: 'Bag' })).toBeVisible();
  });
});

test('a pad with no standard mapping turns by its d-pad and pauses by its Start', async ({ page }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 11 }, () => ({ pressed: false }));
    window.raw = {
      index: 0,
      id: 'A pad',
      mapping: '',
      connected: true,
      buttons,
      axes: [0, 0, -1, 0, 0, -1, 0, 0],
      reads: 0,
    };
    navigator.getGamepads = () => [{ ...window.raw, reads: window.raw.reads++ }];
  });
  await page.goto(RUN);
  await inTheMaze(page);
  await page.waitForFunction(() => window.raw.reads > 2);

  await page.evaluate(() => window.raw.axes.splice(6, 1, -1));
  await expect.poll(() => snapshot(page)).toMatchObject({ hero: { facing: 'west' } });
  await page.evaluate(() => window.raw.buttons.splice(7, 1, { pressed: true }));
  await expect(button(page, 'Resume')).toBeVisible();
});

test('under forced colours the gauges and the map keep their own', async ({ page }) => {
  const PARTS = ['.bar', '.bar-fill', '.slot-pp', '.minimap'];
  const colours = () =>
    page.evaluate(
      (parts) => parts.map((part) => getComputedStyle(document.querySelector(part)).backgroundColor),
      PARTS,
    );
  await page.goto(RUN);
  await inTheMaze(page);
  const own = await colours();

  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  await expect(page.locator('.vitals .gauges')).toHaveCSS('color', /^rgb\((255, 255, 255|0, 0, 0)\)$/);
  expect(await colours()).toEqual(own);
});

/** As a browser's translator does: it puts elements of its own in place of the text that it may translate. */
function translatePage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);

  for (const text of texts.filter(({ parentElement }) => parentElement.translate)) {
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
}

test('on a translated page the numbers go on changing, and the sentences are translated', async ({
  page,
}) => {
  await page.goto('./?clock=turns');
  await button(page, 'Play').click();
  await button(page, 'All dungeons').click();
  await page.evaluate(translatePage);
  await button(page, 'The Maze').click();
  await expect(page.locator('.dungeon-card h2')).toHaveText('The Maze');

  await button(page, 'Settings').click();
  const zoom = page.getByRole('group', { name: 'Zoom' });
  await page.evaluate(translatePage);
  await zoom.getByRole('button', { name: 'More' }).click();
  await expect(zoom.getByRole('status')).not.toHaveText('100%');

  await button(page, 'Dungeons').click();
  await button(page, 'Tiny Woods').click();
  await expect(page.locator('.lesson')).toBeVisible();
  const count = page.locator('[data-action="skill1"] .slot-count');
  const pp = Number(await count.textContent());
  await page.evaluate(translatePage);
  for (const sentences of ['.lesson', '.recent-lines'])
    await expect(page.locator(`${sentences} font`).first()).toBeVisible();

  await inTheMaze(page);
  await page.keyboard.press('Digit1');
  await expect(count).toHaveText(String(pp - 1));
});

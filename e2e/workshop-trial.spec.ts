import { Pad } from './support/pad.ts';
import { button, frames, inTheMaze } from './support/screens.ts';
import { expect, test } from './support/test.ts';

async function beginFight(page) {
  await page.goto('./workshop.html?clock=turns');
  await button(page, 'Play$').click();
  await button(page, 'Fight').click();
  await inTheMaze(page);
}

test("a test run takes a gamepad, and names keys by the player's layout", async ({ page }) => {
  const pad = await Pad.of(page);
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyQ', 'a']]);
  });
  await beginFight(page);
  await expect(page.locator('[data-action="potion"] .key-hint')).toHaveText('A');

  await pad.plugIn();
  await pad.tap('LT+Y');
  await expect(page.getByRole('dialog', { name: 'Bag' })).toBeVisible();
});

test('a bad file that is dropped on a test run is explained after it', async ({ page }) => {
  await beginFight(page);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const file = new File(['[{ "id": '], 'monsters.json');

    dataTransfer.items.add(file);
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await frames(page, 20);
  await expect(page.locator('dialog[open]')).toHaveCount(0);

  await page.locator('.trial-top button').first().click();
  await expect(page.getByRole('dialog')).toContainText('monsters.json');
});

test('a room is painted, mended and walked into', async ({ page }) => {
  const named = (name) => page.getByRole('button', { name, exact: true });
  const cell = (row, column) => page.getByRole('button', { name: `Row ${row}, column ${column}:` });

  await page.goto('./workshop.html?clock=turns');
  await named('Rooms').click();
  await named('New').click();
  await page.getByRole('dialog').getByRole('textbox').first().fill('moat');
  await named('Create').click();

  await named('Brush: Pit').click();
  await cell(2, 3).hover();
  await page.mouse.down();
  for (const column of [4, 5]) await cell(2, column).hover();
  await page.mouse.up();
  await expect(cell(2, 5)).toHaveAccessibleName(/Pit/);
  await expect(page.locator('.painter .finding')).toContainText('in row 1, column 4 leads nowhere');

  await page.keyboard.press('ControlOrMeta+z');
  await expect(cell(2, 3)).toHaveAccessibleName(/Floor/);
  await expect(page.locator('.painter .finding')).toHaveCount(0);

  await named('Brush: Guard (brute)').click();
  await cell(4, 4).focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(cell(4, 5)).toHaveAccessibleName(/Guard/);

  await named('Walk in').click();
  await inTheMaze(page);
});

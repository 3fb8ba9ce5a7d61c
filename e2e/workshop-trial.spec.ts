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

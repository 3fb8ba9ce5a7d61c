import type { Page } from '@playwright/test';
import { button, openPage } from './support/screens.ts';
import { expect, test } from './support/test.ts';
import { create, download, field, named } from './support/workshop.ts';

async function reload(page: Page) {
  await expect(page.getByText('The draft is kept in this browser')).toBeVisible();
  await page.reload();
}

test('broken JSON, sliders and the title outlive tab switches and a reload', async ({ page }) => {
  const broken = '{ "id": "goblin_scout" "displayName": "Gob" }';
  await page.goto('./workshop.html');
  await named(page, 'Goblin Scout').click();
  await named(page, 'JSON').click();
  await page.locator('.cm-content').fill(broken);

  await named(page, 'Mazes').click();
  await page.getByRole('slider', { name: 'Width' }).fill('61');
  await named(page, 'Publish').click();
  await field(page, 'Game title').fill('Salt & Light');
  await reload(page);

  await named(page, 'Mazes').click();
  await expect(page.getByRole('slider', { name: 'Width' })).toHaveValue('61');
  await named(page, 'Publish').click();
  await expect(field(page, 'Game title')).toHaveValue('Salt & Light');
  await page.getByRole('button', { name: /cannot be read yet/ }).click();
  await expect(page.locator('.cm-content')).toHaveText(broken);

  await page.locator('.cm-content').fill(broken.replace('" "', '", "'));
  await expect(page.getByRole('heading', { name: 'Gob', exact: true })).toBeVisible();
  await expect(named(page, 'No problems')).toBeVisible();
});

test('a decimal comma is read as one, and two edits of a field are undone apart', async ({ page }) => {
  await page.goto('./workshop.html');
  await named(page, 'Goblin Scout').click();

  for (const typed of ['1,5', '3']) {
    await field(page, 'Move speed').selectText();
    await page.keyboard.type(typed);
    await field(page, 'Max health').click();
  }
  await named(page, 'Undo').click();
  await expect(field(page, 'Move speed')).toHaveValue('1.5');
});

test("two authors' packs are installed side by side", async ({ page }) => {
  await page.goto('./workshop.html');
  const packs = [];

  for (const name of ['Rat', 'Mole']) {
    await named(page, 'Content').click();
    await create(page, 'New', name);
    await named(page, 'Publish').click();
    packs.push({ ...(await download(page, 'Download the pack')), name: 'pack.zip' });
    await named(page, 'Start afresh').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Start afresh' }).click();
  }

  await page.getByRole('link', { name: 'To the game' }).click();
  await button(page, 'Play').click();
  await openPage(page, 'Packs');
  for (const pack of packs) {
    await page.locator('input[type=file][multiple]').setInputFiles(pack);
    await expect(page.getByRole('dialog')).toContainText('ready to play');
    await expect(page.getByRole('dialog')).not.toContainText('takes the place');
    await page.keyboard.press('Escape');
  }
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(2);
});

test('in Korean, fields, help and problems are Korean, and the game fetches them only to show one', async ({
  page,
}) => {
  await page.goto('./workshop.html?lang=ko');
  await named(page, 'Goblin Scout').click();
  await field(page, '이동 속도').fill('-3');

  const row = page.locator('[data-path="stats.moveSpeed"]');
  await expect(row).toContainText('순찰은 그 절반의 속도로 합니다.');
  await expect(row).toContainText('지금은 -3입니다.');
  await named(page, 'JSON').click();
  await page.locator('.cm-content').fill('{ "id": "goblin_scout" "rule": "x" }');
  await expect(page.locator('.editor')).toContainText('이 값 뒤에 쉼표가 빠졌습니다.');
  await named(page, '배포').click();
  const pack = await download(page, '팩 내려받기');

  // The page's own response has no body if its cache answered.
  const scripts = new Set<string>();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  async function hasPhrases() {
    const texts = await Promise.all([...scripts].map(async (url) => (await page.request.get(url)).text()));
    return texts.some((text) => text.includes('쉼표가 빠졌습니다'));
  }

  await page.goto('./?lang=ko');
  await button(page, '게임 시작').click();
  await openPage(page, '팩', '더 보기');
  expect(await hasPhrases()).toBe(false);

  await page.locator('input[type=file][multiple]').setInputFiles(pack);
  await expect(page.getByRole('dialog')).toContainText('지금은 -3입니다.');
  expect(await hasPhrases()).toBe(true);
});

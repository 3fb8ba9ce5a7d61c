import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { writeFiles } from '../test/support/files.ts';
import { paintPng } from '../test/support/users-art.ts';
import { test } from './support/folder.ts';
import { button, exploreUntil, inTheMaze, openPage } from './support/screens.ts';
import { serveSite } from './support/site.ts';
import { expect } from './support/test.ts';
import { create, download, field, inDialog, named } from './support/workshop.ts';

const MARKUP = '<img src=x onerror=window.hacked=1>';

/** Copies the goblin, changes it, and puts it in a new dungeon. */
async function makeSaltMine(page: Page, monster: string) {
  await page.goto('./workshop.html');
  await named(page, 'Goblin Scout').click();
  await create(page, 'Copy', monster);
  await field(page, 'Max health').fill('7');

  await named(page, 'Dungeons').click();
  await create(page, 'New', 'Salt Mine');
  await named(page, 'Add: Enemies').click();
  await inDialog(page, monster).click();
}

async function meetSaltGoblin(page: Page, site: string) {
  await page.goto(`${site}?dungeon=salt_mine&seed=abc&clock=turns&debug=1`);
  const { enemies } = await exploreUntil(page, (state) => state.enemies.some(({ sighted }) => sighted));

  expect(enemies[0]).toMatchObject({ monster: 'salt_goblin', maxHealth: 7 });
  await expect(page.getByText('You spot Salt Goblin').first()).toBeVisible();
}

test('a goblin is copied, changed, put in a new dungeon, installed in the game, and met there', async ({
  page,
}) => {
  await makeSaltMine(page, 'Salt Goblin');
  await named(page, 'Publish').click();
  const pack = await download(page, 'Download the pack');

  expect(JSON.parse(strFromU8(unzipSync(pack.buffer)['monsters.json'])).monsters).toEqual([
    { id: 'salt_goblin', extends: 'goblin_scout', displayName: 'Salt Goblin', stats: { maxHealth: 7 } },
  ]);

  await page.getByRole('link', { name: 'To the game' }).click();
  await button(page, 'Play').click();
  await button(page, 'More').click();
  await expect(page.getByRole('link', { name: 'Workshop' })).toHaveAttribute('href', './workshop.html');
  await openPage(page, 'Packs');
  await page.locator('input[type=file][multiple]').setInputFiles(pack);
  await expect(page.getByRole('dialog')).toContainText('ready to play');

  await meetSaltGoblin(page, './');
});

test('the whole game plays under its own title, with only the chosen packs', { tag: '@soak' }, async ({
  page,
  folder,
}) => {
  await makeSaltMine(page, 'Salt Goblin');
  await named(page, 'Publish').click();
  await field(page, 'Game title').fill('Salt & Light');

  await field(page, 'core').uncheck();
  await named(page, 'Download the game').click();
  await expect(page.getByRole('dialog')).toContainText('needs the pack "core"');
  await page.keyboard.press('Escape');

  await field(page, 'core').check();
  await field(page, 'mystery').uncheck();
  const files = unzipSync((await download(page, 'Download the game')).buffer);
  expect(Object.keys(files).filter((path) => path.includes('mystery'))).toEqual([]);

  const host = await serveSite(writeFiles(join(folder, 'host'), files));
  try {
    await meetSaltGoblin(page, host.url);
    await expect(page).toHaveTitle('Salt & Light');
  } finally {
    await page.close();
    await host.close();
  }
});

test('markup in a name stays text, through a reload, the bots and a fight that saves nothing', async ({
  page,
}) => {
  await makeSaltMine(page, MARKUP);
  await field(page, 'Name').fill(MARKUP);
  await field(page, 'Difficulty').fill('100');
  await expect(page.getByText('The draft is kept in this browser')).toBeVisible();
  await page.reload();

  await named(page, 'Balance').click();
  await field(page, 'Bot').selectOption('brawler');
  await page.getByRole('slider').fill('10');
  await named(page, 'Run the bots').click();
  await expect(page.getByText('Finished all 10 runs')).toBeVisible();
  await expect(page.getByRole('heading', { name: MARKUP })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Killers' })).toContainText(MARKUP);

  await named(page, 'Content').click();
  await named(page, `${MARKUP} new`).click();
  await expect(field(page, 'Max health')).toHaveValue('7');
  await named(page, 'Fight').click();
  await inTheMaze(page);
  await expect(page.getByText(`You spot ${MARKUP}`).first()).toBeVisible();

  await expect(async () => {
    await page.keyboard.press('Space');
    await expect(page.getByRole('dialog')).toContainText('You won', { timeout: 300 });
  }).toPass({ intervals: [100] });
  await inDialog(page, 'Back to the workshop').click();

  await expect(page.locator('img[src=x]')).toHaveCount(0);
  expect(
    await page.evaluate(async () => [window.hacked, (await indexedDB.databases()).map(({ name }) => name)]),
  ).toEqual([undefined, ['mazelight/workshop']]);
});

test('a fault shows beside its field, in the JSON and in the list, and can be undone', async ({ page }) => {
  await page.goto('./workshop.html');
  await named(page, 'Goblin Scout').click();
  await field(page, 'Move speed').fill('-3');
  await expect(page.locator('[data-path="stats.moveSpeed"]')).toContainText('but it is -3');

  await named(page, 'Mazes').click();
  await button(page, 'goblin_scout > stats.moveSpeed').click();
  await expect(field(page, 'Move speed')).toBeFocused();

  await named(page, 'JSON').click();
  await expect(page.locator('.cm-lintRange-error')).toHaveText('-3');
  await page.locator('.cm-content').fill('{ "id": "goblin_scout", "stats": { "moveSpeed": 9 } }');
  await expect(named(page, 'No problems')).toBeVisible();

  await named(page, 'Undo').click();
  await expect(page.locator('.cm-content')).toContainText('-3');
  await named(page, 'Form').click();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('as shipped')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(field(page, 'Move speed')).toHaveValue('-3');
});

test('a dropped picture moves, a sheet opens, and a broken file changes nothing', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('./workshop.html');
  await named(page, 'Goblin Scout').click();

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], 'Red Rat.png'));
      return transfer;
    },
    [...paintPng(16, 16, () => [255, 0, 0])],
  );
  await page.locator('.editor').dispatchEvent('drop', { dataTransfer });
  await expect(named(page, 'Sprite: red rat')).toBeVisible();

  const places = new Set<number>();
  const firstRedPixel = (canvas: HTMLCanvasElement) =>
    new Uint32Array(
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    ).indexOf(0xff0000ff);
  await expect
    .poll(
      async () =>
        [...places.add(await page.locator('.puppet').evaluate(firstRedPixel))].filter((at) => at >= 0).length,
      { intervals: [100] },
    )
    .toBeGreaterThan(2);

  await field(page, 'Open a file')
    .and(page.locator('input'))
    .setInputFiles('test/inputs/broken/duplicate-id.json');
  await expect(page.getByRole('dialog')).toContainText(/The draft is unchanged.*Duplicate id/);
  await page.keyboard.press('Escape');
  await expect(named(page, 'Monsters 1')).toBeVisible();

  const sheet = 'id;extends;displayName;stats.moveSpeed\ncave_rat;goblin_scout;Cave Rat;2,25\n';
  await field(page, 'Open a file')
    .and(page.locator('input'))
    .setInputFiles({ name: 'monsters.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
  await expect(field(page, 'Move speed')).toHaveValue('2.25');
});

test('the monsters go out as a sheet, and come back with only their edits', async ({ page }) => {
  await page.goto('./workshop.html');
  const picker = field(page, 'Open a file').and(page.locator('input'));

  async function sheetIn(format: string) {
    const coming = page.waitForEvent('download');
    await named(page, `Download these as a sheet in ${format}`).click();
    const download = await coming;
    return { name: download.suggestedFilename(), mimeType: '', buffer: readFileSync(await download.path()) };
  }
  const [csv, workbook] = [await sheetIn('CSV'), await sheetIn('xlsx')];

  await picker.setInputFiles({
    ...csv,
    buffer: Buffer.from(String(csv.buffer).replace('Goblin Scout', 'Gob')),
  });
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /"Goblin Scout", and is now "Gob"/,
  ]);
  await page.keyboard.press('Escape');
  await expect(named(page, 'Monsters 1')).toBeVisible();

  await picker.setInputFiles(workbook);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /"Gob", and is now "Goblin Scout"/,
  ]);
  await page.keyboard.press('Escape');
  await expect(named(page, 'Monsters')).toBeVisible();
});

test('a maze is tuned and kept, and the bots can be stopped', async ({ page }) => {
  await page.goto('./workshop.html');
  await named(page, 'Mazes').click();
  await page.getByRole('slider', { name: 'Dead end removal rate' }).fill('0');
  await expect(page.getByRole('row', { name: 'Loops' })).toHaveText('Loops000-0');
  await named(page, 'Keep in the draft').click();

  await named(page, 'Balance').click();
  await page.getByRole('slider').fill('500');
  await named(page, 'Run the bots').click();
  await expect(page.getByRole('list', { name: 'Win rate' })).toContainText(/Before.*Your draft/s);
  await expect(page.getByRole('row', { name: /Time with an enemy in view \d+% \d+%/ })).toBeVisible();
  await named(page, 'Cancel').click();
  await expect(page.getByText(/Stopped after \d+ of 1,000 runs/)).toBeVisible();
  await expect.poll(() => page.workers()).toHaveLength(0);

  await named(page, 'Content').click();
  await expect(named(page, 'Maze plans 1')).toBeVisible();
});

test('the designer is warned when the browser will not store the draft', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto('./workshop.html');
  await create(page, 'New', 'Rat');

  await expect(page.getByRole('alert')).toContainText('refuses to store the draft');
  expect(Object.keys(unzipSync((await download(page, 'Download the pack')).buffer))).toContain(
    'monsters.json',
  );
});

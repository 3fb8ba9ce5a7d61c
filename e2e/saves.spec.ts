import { readFile } from 'node:fs/promises';
import { saveText } from '../test/support/player-runs.ts';
import { button, inTheMaze, snapshot } from './support/screens.ts';
import { fillStorage, latestSave, plantSaves, shelvedTexts, storedTexts } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const A_RUN = './?dungeon=beach_cave&seed=abc&clock=turns&debug=1';
const withGold = (gold) => saveText(null, { gold });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

async function upload(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import save').click(),
  ]);
  await chooser.setFiles({ name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** Lets one turn pass, and gives the run's state after it. */
async function takeTurn(page) {
  const { tick } = await snapshot(page);
  await page.keyboard.press('Period');
  await expect
    .poll(() => snapshot(page))
    .toMatchObject({ awaitsCommand: true, tick: expect.not.closeTo(tick) });
  return snapshot(page);
}

test('a run saves itself as it is played', async ({ page }) => {
  await page.goto(A_RUN);
  await inTheMaze(page);
  const { tick } = await takeTurn(page);

  await expect.poll(async () => (await latestSave(page)).run.playthrough.run.tick).toBe(tick);
});

test('a cut-off save gives way to the one before it, and is kept', async ({ page }) => {
  const cutOff = withGold(222).slice(0, 90);
  await plantSaves(page, [withGold(111), cutOff]);
  await page.reload();

  await expect(page.getByRole('dialog')).toContainText('cut off or damaged, so the game has gone back');
  expect(await download(page, 'Export that save')).toBe(cutOff);
  await button(page, 'OK').click();
  await button(page, 'Play').click();
  await expect(page.getByText('111 gold')).toBeVisible();

  await button(page, 'Enter').click();
  await expect.poll(async () => (await latestSave(page)).run).not.toBeNull();
  expect(await shelvedTexts(page)).toEqual([cutOff]);
});

test('a newer save is explained, and nothing is written over it', async ({ page }) => {
  const stored = [withGold(111), '{"mazelightSave":999,"whatever":"comes later"}'];
  await plantSaves(page, stored);
  await page.goto(A_RUN);

  await expect(page.getByRole('dialog')).toContainText('made by a newer version');
  expect(await download(page, 'Export that save')).toBe(stored[1]);
  await button(page, 'Play without saving').click();
  await inTheMaze(page);
  await takeTurn(page);
  await expect(page.getByRole('alert').filter({ hasText: 'Not saving' })).toBeVisible();

  await page.goto('./');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await storedTexts(page)).toEqual(stored);

  await button(page, 'Set it aside').click();
  await expect.poll(() => shelvedTexts(page)).toEqual([stored[1]]);
  await expect(page.getByText('Not saving')).toHaveCount(0);
});

test('a second tab says so, can take over, and the first cannot undo its progress', async ({
  page,
  context,
}) => {
  await page.goto(A_RUN);
  await inTheMaze(page);
  await expect.poll(() => storedTexts(page)).toHaveLength(1);
  const stored = await storedTexts(page);

  const second = await context.newPage();
  await second.goto('./?clock=turns&debug=1');
  await expect(second.getByText('The game is open in another tab')).toBeVisible();
  expect(await storedTexts(second)).toEqual(stored);

  await button(second, 'Play here').click();
  await expect(page.getByText('The game is open in another tab')).toBeVisible();
  await button(second, 'Continue').click();
  await inTheMaze(second);
  const { hash } = await takeTurn(second);
  await second.goto('about:blank');

  await button(page, 'Play here').click();
  await button(page, 'Continue').click();
  expect(await snapshot(page)).toMatchObject({ hash });
});

test('with storage full, play goes on under a warning and the old save stays whole', async ({
  page,
  baseURL,
}) => {
  const stored = [withGold(111), withGold(222)];
  const devtools = await page.context().newCDPSession(page);
  const limitTo = (quotaSize) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize });

  await limitTo(1_000_000);
  await plantSaves(page, stored);
  await fillStorage(page);
  await page.goto(A_RUN);
  await expect(page.getByText('Not saving: storage is full.')).toBeVisible();
  await inTheMaze(page);
  const { tick } = await takeTurn(page);
  expect(await storedTexts(page)).toEqual(stored);

  await limitTo(undefined);
  await expect(page.getByText('Not saving')).toHaveCount(0);
  await expect.poll(async () => (await latestSave(page)).run.playthrough.run.tick).toBe(tick);
});

test('with all storage refused, play goes on under a warning', async ({ page }) => {
  await page.addInitScript(() => {
    const refusal = () => new DOMException('Refused', 'SecurityError');
    const refuse = () => {
      throw refusal();
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get: refuse });
    navigator.locks.request = () => Promise.reject(refusal());
  });

  await page.goto(A_RUN);
  await expect(page.getByText('Not saving: the browser refuses storage here.')).toBeVisible();
  await inTheMaze(page);
  await takeTurn(page);
});

test('a save travels as a file, and the one that it replaces can be restored', async ({ page }) => {
  await plantSaves(page, [withGold(111)]);
  await page.reload();
  await button(page, 'Play').click();
  await button(page, 'Saves').click();
  const exported = await download(page, 'Export save');

  await upload(page, exported.slice(0, -20));
  await expect(page.getByRole('dialog')).toContainText('Nothing has changed.');
  await button(page, 'OK').click();

  await upload(page, await readFile('test/fixtures/saves/version-1.json', 'utf8'));
  await button(page, 'Use this save').click();
  await page
    .getByRole('dialog', { name: 'The rules have changed' })
    .getByRole('button', { name: 'OK' })
    .click();
  await expect(button(page, 'Continue')).toContainText('Old Crypt, B2F');

  await button(page, 'Restore').click();
  await button(page, 'Use this save').click();
  await expect(page.getByText('111 gold')).toBeVisible();
  await expect(button(page, 'Continue')).toHaveCount(0);

  await upload(page, exported);
  await expect(page.getByRole('dialog')).toContainText('with 111 gold');
});

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { strToU8, zipSync } from 'fflate';
import { beginPlayerRun } from '../src/records/player-run.ts';
import { newProfile } from '../src/records/progress/profile.ts';
import { readSave } from '../src/records/saves/save-file.ts';
import { shipped } from '../test/support/content.ts';
import { saveText } from '../test/support/player-runs.ts';
import { abandon, atRest, button, inTheMaze, openPage, snapshot } from './support/screens.ts';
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

async function rebind(page, action, code) {
  for (const name of ['Settings', 'Keyboard', action]) await button(page, name).click();
  await page.locator('.capture').waitFor();
  await page.keyboard.press(code);
  await expect(page.locator('.capture')).toHaveCount(0);
  await page.keyboard.press('Escape');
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
  await expect(button(page, 'Export')).toHaveCount(0);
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

test('a tab that takes over has the settings and the packs that the other one chose meanwhile', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await button(page, 'Play').click();
  const second = await context.newPage();
  await second.goto('./?debug=1');
  await button(second, 'Play here').waitFor();

  await rebind(page, 'Lantern: C', 'KeyJ');
  await openPage(page, 'Packs');
  const pack = zipSync({ 'monsters.json': strToU8('[{ "id": "goblin_scout", "displayName": "Gob" }]') });
  await page
    .locator('input[type=file][multiple]')
    .setInputFiles({ name: 'gob.zip', mimeType: '', buffer: Buffer.from(pack) });
  await page.getByRole('dialog').waitFor();

  await button(second, 'Play here').click();
  await button(second, 'Play$').click();
  await rebind(second, 'Strike: Space', 'KeyK');

  const { keyBindings } = await second.evaluate(() => JSON.parse(localStorage.getItem('mazelight/settings')));
  expect(Object.values(keyBindings).flat()).toEqual(expect.arrayContaining(['KeyJ', 'KeyK']));
  expect(await second.evaluate(() => window.mazelight.entries('monsters'))).toContainEqual(
    expect.objectContaining({ displayName: 'Gob' }),
  );
});

test('a run that ends with storage full is paid in the tab that takes over, and the first can export it', async ({
  page,
  context,
}) => {
  await page.goto('./?dungeon=beach_cave&seed=abc&clock=turns');
  await inTheMaze(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await abandon(page);
  await expect(page.getByText('Not saving: storage is full.')).toBeVisible();

  const second = await context.newPage();
  await second.goto('./?debug=1');
  await button(second, 'Play here').click();
  const paid = { history: [{ outcome: 'abandoned' }] };

  await expect.poll(async () => (await snapshot(second)).profile).toMatchObject(paid);
  expect(readSave(await download(page, 'Export unsaved progress')).save.profile).toMatchObject(paid);
});

test('saving goes on when the site’s data is cleared in mid-run', async ({ page, baseURL }) => {
  await page.goto(A_RUN);
  await inTheMaze(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', {
    origin: new URL(baseURL).origin,
    storageTypes: 'indexeddb',
  });

  const { tick } = await takeTurn(page);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect.poll(async () => (await latestSave(page))?.run.playthrough.run.tick).toBe(tick);
  await expect(page.getByText('Not saving')).toHaveCount(0);
});

test('ten reloads of ten keep the last turn', { tag: '@soak' }, async ({ page }) => {
  await page.goto(A_RUN);
  await inTheMaze(page);
  await page.goto('./?clock=turns&debug=1');
  await button(page, 'Continue').click();

  for (let reload = 1; reload <= 10; reload++) {
    await inTheMaze(page);
    await takeTurn(page);
    const { hash } = await atRest(page);
    await page.reload();
    await button(page, 'Continue').click();
    expect((await snapshot(page)).hash, `reload ${reload}`).toBe(hash);
  }
});

test('in another site’s frame, Safari is told that it erases saves whenever it closes', async ({
  page,
  baseURL,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }),
  );
  const arcade = createServer((_, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(`<iframe width="900" height="600" src="${baseURL}"></iframe>`),
  ).listen(0, '127.0.0.1');
  await once(arcade, 'listening');

  await plantSaves(page, [
    saveText(beginPlayerRun(shipped, newProfile(), { dungeon: 'classic_maze', seed: 'a' })),
  ]);
  await page.goto(`http://127.0.0.1:${arcade.address().port}/`).finally(() => arcade.close());
  const game = page.frameLocator('iframe');
  await button(game, 'To the village').click();

  await expect(game.getByRole('dialog')).toContainText('erases its saves whenever it closes');
  await button(game, 'Install').click();
  await expect(game.getByRole('link', { name: 'Open in its own tab' })).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent('download'), button(game, 'Export save').click()]);
  expect(readSave(await readFile(await file.path(), 'utf8')).save.run).not.toBeNull();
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
  await openPage(page, 'Saves');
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

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { FORMAT_VERSION } from '../src/content/format-version.ts';
import { button, inTheMaze, openPage, snapshot } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const DUNGEONS = JSON.stringify([{ id: 'salt_mine', name: MARKUP, floors: 2, enemies: ['goblin_scout'] }]);

async function openPacks(page) {
  await page.goto('./?debug=1&clock=turns');
  await button(page, '(Play|To the village)').click();
  await openPage(page, 'Packs');
}

/** Gives what the game says about it. */
async function answer(page) {
  const dialog = page.getByRole('dialog');
  const said = await dialog.innerText();

  await dialog.getByRole('button', { name: 'OK' }).click();
  return said;
}

async function pick(page, files) {
  await page.locator('input[type=file][multiple]').setInputFiles(files);
  return answer(page);
}

/** A drop as the browser itself makes it, from files on disk. */
async function drop(page, path) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };

  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  return answer(page);
}

const zipOf = (files) => ({
  name: 'mine.zip',
  mimeType: 'application/zip',
  buffer: Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
  ),
});

test('a dropped folder is installed, lasts, plays, and can be switched off and removed', async ({
  page,
}, info) => {
  const folder = info.outputPath('salt');
  mkdirSync(`${folder}/locales`, { recursive: true });
  writeFileSync(`${folder}/dungeons.json`, DUNGEONS);
  writeFileSync(`${folder}/locales/ko.ftl`, 'dungeons-salt_mine = 소금 광산');

  await openPacks(page);
  expect(await drop(page, folder)).toContain('ready to play');

  await page.goto('./?debug=1&dungeon=salt_mine&seed=abc&clock=turns');
  await inTheMaze(page);
  await expect(page.getByText(MARKUP).first()).toBeVisible();
  const { hash } = await snapshot(page);

  // The run in progress needs the pack: it waits for it, and loses nothing.
  await openPacks(page);
  await page.getByRole('switch', { name: 'salt' }).click();
  await expect(page.getByRole('dialog')).toContainText('salt');
  await page.keyboard.press('Escape');
  await page.getByRole('switch', { name: 'salt' }).click();
  await expect(page.getByRole('switch', { name: 'salt' })).toBeChecked();
  await button(page, 'Continue').click();
  await inTheMaze(page);
  expect((await snapshot(page)).hash).toBe(hash);

  await openPacks(page);
  await button(page, 'Remove').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('switch')).toHaveCount(2);
});

test('a zip installs, one with ".." is refused, and the core cannot be switched off', async ({ page }) => {
  await openPacks(page);

  expect(await pick(page, zipOf({ '../dungeons.json': DUNGEONS }))).toContain('leads out of the zip');
  expect(await pick(page, zipOf({ 'mine/dungeons.json': DUNGEONS }))).toContain('ready to play');

  await page.getByRole('switch', { name: 'core' }).click();
  expect(await answer(page)).toContain('Not switched');
  await page.getByRole('switch', { name: 'mystery' }).click();
  await expect(page.getByRole('switch', { name: 'mystery' })).not.toBeChecked();

  await button(page, 'Dungeons').click();
  await expect(page.getByText(MARKUP).first()).toBeVisible();
  await expect(page.getByText('Tiny Woods')).toHaveCount(0);
});

test('each broken input is refused with its lines', async ({ page }) => {
  await openPacks(page);

  for (const [file, ...wanted] of [
    ['missing-comma', /:1[01]:/, /comma/],
    ['duplicate-id', /:33:/, /cave_rat/, /line 5/],
    ['misspelt-key', /maxHealth/, /maxHelth/, /10/],
    ['four-problems', /:10:/, /:26:/, /:5[23]:/, /:57:/, /rusty_sword/],
    ['newer-version', /7\.0/, new RegExp(`understood is ${FORMAT_VERSION}`)],
  ]) {
    const said = await pick(page, `test/inputs/broken/${file}.json`);
    for (const pattern of [/Not installed/, ...wanted]) expect(said).toMatch(pattern);
  }
  await expect(page.getByRole('switch')).toHaveCount(2);
});

test('each good input gives the browser the monsters of mod.json', { tag: '@soak' }, async ({ page }) => {
  const { monsters } = JSON.parse(readFileSync('test/inputs/monsters/mod.json', 'utf8'));
  const inputs = ['monsters', 'sheets']
    .flatMap((folder) => readdirSync(`test/inputs/${folder}`).map((file) => `test/inputs/${folder}/${file}`))
    .filter((path) => /\.(json|csv)$/.test(path) && !path.endsWith('clean.json'));
  await openPacks(page);
  expect(await pick(page, 'test/inputs/monsters/clean.json')).toContain('ready to play');

  for (const path of inputs) {
    const [rat, guard] = monsters;
    const displayName = path.includes('cp949') ? '해골 경비병' : guard.displayName;
    const loaded = () => page.evaluate(() => window.mazelight.entries('monsters').slice(-2));

    expect(await pick(page, path)).toContain('ready to play');
    expect(await loaded(), path).toMatchObject([rat, { ...guard, displayName }]);

    await button(page, 'Remove').last().click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await expect(page.getByRole('switch')).toHaveCount(3);
  }
});

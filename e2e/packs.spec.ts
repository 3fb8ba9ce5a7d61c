import { button, exploreUntil, inTheMaze, openPage, snapshot } from './support/screens.ts';
import { shelvedTexts, storedTexts } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const SALT_MINE = {
  id: 'salt_mine',
  name: 'Salt Mine',
  tileset: 'BeachCave',
  floors: 3,
  difficulty: 1.1,
  enemies: ['zubat', { id: 'goblin_scout', floors: [2, 3], weight: 2 }],
  unlock: { clears: 0 },
};

async function meetGoblin(page) {
  const goblinIn = ({ enemies }) => enemies.find(({ monster }) => monster === 'goblin_scout');
  return goblinIn(await exploreUntil(page, (state) => goblinIn(state) !== undefined));
}

test("changing the goblin's health in the built site changes the goblin", async ({ page, site }) => {
  await page.goto(`${site.url}?dungeon=classic_maze&seed=goblin&clock=turns&debug=1`);
  const { maxHealth } = await meetGoblin(page);

  await site.edit('packs/core/monsters.json', (text) =>
    text.replace(new RegExp(`("goblin_scout"[^]*?"maxHealth": *)${maxHealth}\\b`), '$1777'),
  );
  await page.reload();
  await button(page, 'Abandon it and start').click();

  expect(maxHealth).not.toBe(777);
  expect(await meetGoblin(page)).toMatchObject({ maxHealth: 777 });
});

test('a dungeon of seven fields, in a pack of its own, is in the hub and plays', async ({ page, site }) => {
  await site.addPack('salt', { 'dungeons.json': [SALT_MINE] });
  await page.goto(`${site.url}?debug=1`);
  await button(page, 'Play').click();
  await button(page, 'Salt Mine').click();
  await expect(page.getByRole('region', { name: 'Salt Mine' })).toContainText(
    /Floors3.*×1\.1.*Zubat.*Goblin/,
  );

  await button(page, 'Enter').click();
  await inTheMaze(page);
  const { hero } = await snapshot(page);
  await page.keyboard.press('KeyX');

  await expect.poll(async () => (await snapshot(page)).hero).not.toMatchObject({ x: hero.x, y: hero.y });
  expect(await snapshot(page)).toMatchObject({ screen: 'run', dungeon: 'salt_mine', floor: 1 });
  await expect(page.getByText('Salt Mine').first()).toBeVisible();
});

test('a missing comma is located, and the other packs still play', async ({ page, site }) => {
  await site.edit('packs/mystery/dungeons.json', () => '[\n  { "id": "a"\n    "name": "A" }\n]');
  await page.goto(site.url);
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
    /mystery\/dungeons\.json:[23]:\d+/,
  );

  await button(page, 'Play without mystery').click();
  await button(page, 'Play$').click();
  await expect(button(page, 'The Maze')).toBeVisible();
  await expect(button(page, 'Beach Cave')).toHaveCount(0);
});

test('the problems screen takes one answer, however fast a second follows', async ({ page, site }) => {
  await site.edit('packs/mystery/dungeons.json', () => '[{} {}]');
  await page.goto(site.url);

  const isStillOffered = await button(page, 'Play without mystery').evaluate(async (first) => {
    const second = first.nextElementSibling;
    first.click();
    await new Promise((resolve) => setTimeout(resolve));
    return second.isConnected;
  });

  // A second load would put its progress bar over the game, for good.
  expect(isStillOffered).toBe(false);
  await button(page, 'Play$').click();
  await expect(button(page, 'The Maze')).toBeVisible();
});

test("a pack's warnings are on the packs page", async ({ page, site }) => {
  await site.addPack('salt', { 'dungeons.json': [{ ...SALT_MINE, ordr: 1 }] });
  await page.goto(site.url);
  await button(page, 'Play').click();
  await openPage(page, 'Packs');

  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
    /salt\/dungeons\.json:\d+:\d+.*Did you mean "order"/,
  );
});

test('with the loose packs gone, the bundled copy plays', async ({ page, site, allowError }) => {
  allowError(/404.*packs\/index\.json/);
  await site.remove('packs');
  await page.goto(`${site.url}?dungeon=beach_cave&seed=abc`);
  await expect(page.getByText('The server answered 404 for packs/index.json.')).toBeVisible();

  await button(page, 'Play the original packs').click();
  await inTheMaze(page);
});

test('with the bundle gone as well, the page still says why', async ({ page, site, allowError }) => {
  allowError(/404.*packs\.zip/);
  await site.edit('packs/index.json', () => '{"packs": 3}');
  await site.remove('packs.zip');
  await page.goto(site.url);
  await expect(page.getByText('It must be like')).toBeVisible();

  await button(page, 'Play the original packs').click();
  await expect(page.getByText('The server answered 404 for packs.zip.')).toBeVisible();
  await expect(page.getByRole('button')).toHaveText(['Reload']);
});

test('a run whose pack is missing is explained, and waits untouched for it', async ({ page, site }) => {
  const withoutSalt = () => site.editPackList((packs) => packs.filter(({ folder }) => folder !== 'salt'));
  await site.addPack('salt', { 'dungeons.json': [SALT_MINE] });
  await page.goto(`${site.url}?dungeon=salt_mine&seed=abc&clock=turns`);
  await inTheMaze(page);

  await withoutSalt();
  await page.goto(site.url);
  await expect(page.getByRole('dialog')).toContainText('needs the pack salt, which is not installed');
  const stored = await storedTexts(page);
  await expect(button(page, 'Export that save')).toBeVisible();

  await site.addPack('salt', { 'dungeons.json': [SALT_MINE] });
  await page.reload();
  await expect(button(page, 'Continue')).toContainText('Salt Mine');
  expect(await storedTexts(page)).toEqual(stored);

  await withoutSalt();
  await page.goto(`${site.url}?dungeon=classic_maze&seed=abc`);
  await button(page, 'OK').click();
  await button(page, 'Set it aside and start').click();
  await expect.poll(() => shelvedTexts(page)).toEqual([stored.at(-1)]);
});

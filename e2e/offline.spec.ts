import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { LOCAL_ONLY } from '../src/formats/site-index.ts';
import { readFiles, writeFiles } from '../test/support/files.ts';
import { FROM_SOURCE } from '../test/support/playing.ts';
import { BUILT, copied, dropSprites, iconButton, keptText, replaceFiles, test } from './support/host.ts';
import { atRest, button, inTheMaze, snapshot } from './support/screens.ts';
import { expect } from './support/test.ts';

const RENAMED = (text) => text.replace('"Tiny Woods"', '"Vast Woods"');

async function showsDungeon(page, name) {
  await button(page, 'Play$').click();
  await expect(iconButton(page, name)).toBeVisible();
}

async function manifestOf(page) {
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');

  // Every test's browser is a private window.
  const obstacles = installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito');
  return { ...manifest, errors: [...errors, ...obstacles] };
}

/** Those that the page cannot fetch. */
function missing(page, paths: string[]) {
  return page.evaluate(async (paths) => {
    const answers = await Promise.allSettled(paths.map((path) => fetch(path)));
    return paths.filter((_path, at) => !answers[at].value?.ok);
  }, paths);
}

test.describe('after one visit', () => {
  test.use({ hasSprites: true });

  test('a floor is finished with the server stopped, and all else opens too', async ({ page, host }) => {
    const peace = {
      id: 'caves',
      minEnemySpawnPoints: 0,
      maxEnemySpawnPoints: 0,
      minEventPoints: 0,
      maxEventPoints: 0,
      minRooms: 0,
      maxRooms: 0,
      bendShare: 0,
    };
    const shortAndEmpty = {
      version: '1.1',
      rules: [{ id: 'default', lantern: { lureTime: 3600 }, hunt: { time: 3600 } }],
      maze_configs: [peace],
      dungeons: [{ id: 'beach_cave', size: { first: 11, last: 11 } }],
    };
    writeFiles(host.game, { 'packs/short/short.json': shortAndEmpty });
    host.edit('packs/index.json', (text) =>
      JSON.stringify({ packs: [...JSON.parse(text).packs, { folder: 'short', files: ['short.json'] }] }),
    );

    await page.goto(host.url);
    await copied(page);
    expect(await manifestOf(page)).toMatchObject({ name: 'Mazelight', startUrl: host.url, errors: [] });
    await host.stop();

    await page.goto(`${host.url}?dungeon=beach_cave&seed=abc&clock=turns&debug=1`);
    await inTheMaze(page);
    await expect(async () => {
      const { hero, stairs, floor, prompt } = await snapshot(page);

      if (prompt) await page.locator('dialog .option:enabled').last().click();
      else if (!stairs) await page.keyboard.press('KeyX');
      else await page.keyboard.press(hero.x === stairs.x && hero.y === stairs.y ? 'Enter' : 'KeyG');
      expect(floor).toBe(2);
    }).toPass({ intervals: [100] });

    await page.goto(host.url);
    await button(page, 'To the village').click();
    await button(page, 'Settings').click();
    await page.getByText('한국어').click();
    await iconButton(page, '더 보기').click();
    await page.getByRole('link', { name: '공방' }).click();
    await expect(page).toHaveURL(/workshop/);
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
    await expect(page.locator('#last-resort')).toHaveCount(0);

    expect(await missing(page, Object.keys(readFiles(BUILT)))).toEqual([]);
  });
});

test('an edited pack shows after one reload, and is then kept', async ({ page, host }) => {
  await page.goto(host.url);
  await copied(page);

  host.edit('packs/mystery/dungeons.json', RENAMED);
  await page.reload();
  await showsDungeon(page, 'Vast Woods');

  await expect.poll(() => keptText(page, 'packs/mystery/dungeons.json')).toContain('Vast Woods');
  await host.stop();
  await page.reload();
  await showsDungeon(page, 'Vast Woods');
});

test('an edited picture shows after one reload, even if the worker has slept since', async ({
  page,
  host,
}) => {
  const picture = Object.keys(readFiles(host.game)).findLast((path) => /tilesets\/.*\.png$/.test(path));
  await page.goto(host.url);
  await copied(page);

  host.edit(picture, () => 'repainted');
  await page.reload();
  await showsDungeon(page, 'Tiny Woods');

  const browser = await page.context().newCDPSession(page);
  await browser.send('ServiceWorker.enable');
  await browser.send('ServiceWorker.stopAllWorkers');
  const served = await page.evaluate(async (path) => (await fetch(path)).text(), picture);
  expect(served.slice(0, 20)).toBe('repainted');
});

test('a connection that dies half-way gives the kept packs, with nothing of the new', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await copied(page);

  host.edit('packs/mystery/dungeons.json', RENAMED);
  host.edit('packs/index.json', (text) => text.replace('"monsters.json"', '"monsters.json", "more.json"'));
  host.ignore(/more\.json/);
  await page.reload();
  await showsDungeon(page, 'Tiny Woods');
});

test('a published game keeps its own name and copy, and gives way to what replaces it', {
  tag: '@soak',
}, async ({ page, host }) => {
  const flags = ['--out', join(host.game, 'salt'), '--without', 'mystery', '--title', 'Salt & Light'];
  execFileSync(process.execPath, [...FROM_SOURCE, 'build', ...flags]);
  dropSprites(join(host.game, 'salt'));
  const salt = `${host.url}salt/`;

  for (const url of [host.url, salt]) {
    await page.goto(url);
    await copied(page);
  }
  expect(await manifestOf(page)).toMatchObject({ name: 'Salt & Light', id: salt, errors: [] });

  await host.stop();
  await page.goto(host.url);
  await showsDungeon(page, 'Tiny Woods');
  await page.goto(salt);
  await showsDungeon(page, 'The Maze');
  await expect(page).toHaveTitle('Salt & Light');
  await expect(iconButton(page, 'Tiny Woods')).toHaveCount(0);

  // The same code under another title and with other packs, and then no game at all.
  const saltFiles = readFiles(join(host.game, 'salt'));
  writeFiles(host.game, saltFiles);
  await host.start();
  await page.goto(host.url);
  await expect(page.locator('meta[name="mazelight-site"]')).toHaveAttribute('content', 'game/Salt & Light');
  await showsDungeon(page, 'The Maze');
  await expect(iconButton(page, 'Tiny Woods')).toHaveCount(0);

  await page.goto('about:blank');
  replaceFiles(host.game, { 'index.html': '<link rel="icon" href="data:,"><h1>Recipes</h1>' });
  await page.goto(host.url);
  await expect(page.getByRole('heading')).toHaveText('Recipes');
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(salt)]);
});

test('a page of `mazelight play` is never served from a copy', async ({ page, host }) => {
  await page.goto(host.url);
  await copied(page);

  host.edit('index.html', (text) => text.replace('</head>', `<script ${LOCAL_ONLY}></script></head>`));
  await page.reload();
  await showsDungeon(page, 'Tiny Woods');

  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test('with its worker refused the game plays, and can be installed', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = async () => {
      window.askedDuring = document.querySelector('.run-screen')?.ariaBusy === 'false' ? 'play' : 'loading';
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await page.goto('./?dungeon=tiny_woods&seed=abc&clock=turns');
  await expect.poll(() => page.evaluate(() => window.askedDuring)).toBe('play');

  // A private window is never offered the install.
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.keyboard.press('Escape');
  await button(page, 'Save and').click();
  await button(page, 'Settings').click();
  await button(page, 'Install app').click();

  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await expect(button(page, 'Install app')).toHaveCount(0);
});

test.describe('with no copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('code that cannot be fetched is explained, and the run is kept', async ({
    page,
    host,
    allowError,
  }) => {
    // The failed import itself is reported with no stack, and so with no text.
    allowError(/ERR_CONNECTION|ERR_EMPTY|Failed to fetch|^$/);
    await page.goto(`${host.url}?dungeon=tiny_woods&seed=abc&clock=turns&debug=1`);
    await inTheMaze(page);
    await page.keyboard.press('Period');
    expect((await atRest(page)).tick).toBeGreaterThan(0);
    await page.keyboard.press('Escape');
    await button(page, 'Settings').click();
    const korean = page.getByText('한국어');
    await korean.waitFor();
    const { hash } = await snapshot(page);

    await host.stop();
    await korean.click();
    await expect(page.getByText('Part of the game could not be fetched.')).toBeVisible();

    await host.start();
    await page.goto(`${host.url}?clock=turns&debug=1&lang=en`);
    await iconButton(page, 'Continue').click();
    expect(await snapshot(page)).toMatchObject({ hash });
  });
});

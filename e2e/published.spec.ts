import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { readFiles, writeFiles } from '../test/support/files.ts';
import { FROM_SOURCE } from '../test/support/playing.ts';
import { test } from './support/folder.ts';
import { inTheMaze, snapshot } from './support/screens.ts';
import { serveSite } from './support/site.ts';
import { expect } from './support/test.ts';

const build = (...flags: string[]) => execFileSync(process.execPath, [...FROM_SOURCE, 'build', ...flags]);

/** Of the pack's creatures and dungeons: ids, English names, and what its translations call them. */
function mysteryNames(): string[] {
  const read = (path) => readFileSync(join('packs/mystery', path), 'utf8');
  const entries = ['monsters', 'dungeons'].flatMap((kind) => JSON.parse(read(`${kind}.json`))[kind]);
  const translations = Object.values(readFiles('packs/mystery/locales')).join('\n');
  const translated = (id) => new RegExp(`^\\w+-${id}(?:-name)? *= *(.+)$`, 'm').exec(translations)?.[1];

  return entries
    .flatMap(({ id, name, displayName }) => [id, name ?? displayName, translated(id)])
    .filter(Boolean);
}

/** Paths and contents, through any zips. */
function textIn(files: Record<string, Uint8Array>): string {
  const texts = Object.entries(files).map(
    ([path, bytes]) => `${path}\n${path.endsWith('.zip') ? textIn(unzipSync(bytes)) : Buffer.from(bytes)}`,
  );
  return texts.join('\n').toLowerCase();
}

test("a game built without the mystery pack holds none of that pack's names", ({ folder }) => {
  const names = mysteryNames();
  const namesIn = (...flags) => {
    build('--out', join(folder, 'game.zip'), ...flags);
    const text = textIn(readFiles(folder));
    return names.filter((name) => text.includes(name.toLowerCase()));
  };

  expect(names).toEqual(expect.arrayContaining(['Pikachu', '피카츄', 'beach_cave']));
  expect(namesIn()).toEqual(names);
  expect(namesIn('--without', 'mystery')).toEqual([]);
});

test("it plays from a sub-path in another site's frame, whose page its keys do not scroll", async ({
  page,
  folder,
}) => {
  build('--out', join(folder, 'game'), '--without', 'mystery', '--title', 'Salt & <Pepper>');
  const game = await serveSite(join(folder, 'game'));

  const address = `${game.url}?dungeon=classic_maze&seed=abc&clock=turns&debug=1`;
  const html = `<!doctype html><link rel="icon" href="data:,"><body style="width: 4000px; height: 4000px">
    <iframe src="${address}" width="900" height="560" style="margin: 100px"></iframe>`;
  const portal = await serveSite(writeFiles(join(folder, 'portal'), { 'index.html': html }));
  const scrolled = () => page.evaluate(() => [scrollX, scrollY]);

  try {
    await page.goto(portal.url.replace('127.0.0.1', 'localhost'));
    const frame = await (await page.locator('iframe').elementHandle()).contentFrame();
    await inTheMaze(frame);
    expect(await frame.title()).toBe('Salt & <Pepper>');

    await page.evaluate(() => scrollTo(50, 50));
    await page.locator('iframe').click({ position: { x: 450, y: 280 } });

    for (const [key, facing] of Object.entries({ Up: 'north', Left: 'west', Down: 'south', Right: 'east' })) {
      await expect(async () => {
        await page.keyboard.press(`Arrow${key}`, { delay: 50 });
        expect((await snapshot(frame)).hero.facing).toBe(facing);
      }).toPass();
      expect(await scrolled()).toEqual([50, 50]);
    }

    // The same key does scroll the page once the game has lost the focus.
    await page.mouse.click(10, 10);
    await page.keyboard.press('ArrowDown');
    await expect.poll(async () => (await scrolled())[1]).toBeGreaterThan(50);
    expect((await scrolled())[0]).toBe(50);
  } finally {
    await page.close();
    await Promise.all([game.close(), portal.close()]);
  }
});

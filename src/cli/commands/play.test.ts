import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { mazelight, scratchFolder, useTinySite } from '../../../test/support/cli.ts';
import { writeFiles } from '../../../test/support/files.ts';
import { FROM_SOURCE, startPlaying } from '../../../test/support/playing.ts';

const PATIENCE = { timeout: 60_000 };
const sheetNaming = (name) => `id,displayName\ngoblin_scout,${name}\n`;

async function play(pack: string) {
  const game = await startPlaying([...FROM_SOURCE, 'play', '--pack', pack]);
  onTestFinished(game.stop);

  const get = (path) => fetch(game.url + path);
  return { ...game, get, textOf: async (path) => (await get(path)).text() };
}

beforeEach(useTinySite);

it('serves the site and its packs on loopback, and nothing else of their folders', async () => {
  const pack = writeFiles(join(scratchFolder(), '내 팩'), {
    'monsters.csv': sheetNaming('Gob'),
    'ideas.txt': '',
  });
  const { url, get, textOf } = await play(pack);

  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await textOf('?seed=1')).toContain('<title>Mazelight</title>');
  expect((await get('assets/game.js')).headers.get('content-type')).toBe('text/javascript');
  expect(await textOf('packs/내 팩/monsters.csv')).toBe(sheetNaming('Gob'));
  expect(await textOf('packs/core/pack.json')).toBe(readFileSync('packs/core/pack.json', 'utf8'));
  expect((await get('packs/내 팩/ideas.txt')).status).toBe(404);
  expect((await get('100%')).status).toBe(400);

  const { port } = new URL(url);
  expect(mazelight('play', '--no-open', '--port', port)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(`^error: Port ${port} is in use.*--port \\d+\\.\n$`),
  });
});

it.each([
  ['a folder', ''],
  ['a lone file', 'monsters.csv'],
])("follows saves to %s that are made as Excel's are, and lists new problems", async (_, file) => {
  const folder = writeFiles(join(scratchFolder(), 'monsters'), { 'monsters.csv': sheetNaming('Gob') });
  const { get, textOf, notices } = await play(join(folder, file));
  const editions = (await get('edition')).body.pipeThrough(new TextDecoderStream()).getReader();
  const seen = [(await editions.read()).value];

  for (const sheet of [sheetNaming('Hob'), 'id,stats.maxHealth\ngoblin_scout,-1\n']) {
    writeFiles(folder, { '~$monsters.csv': 'locked', '4F1A2B00': sheet });
    renameSync(join(folder, 'monsters.csv'), join(folder, '9C0D11E2.tmp'));
    renameSync(join(folder, '4F1A2B00'), join(folder, 'monsters.csv'));
    rmSync(join(folder, '9C0D11E2.tmp'));

    seen.push((await editions.read()).value);
    await expect.poll(() => textOf('packs/monsters/monsters.csv'), PATIENCE).toBe(sheet);
  }

  expect(new Set(seen).size).toBe(3);
  expect(await textOf('packs/index.json')).not.toMatch(/~\$|\.tmp|4F1A/);
  await expect.poll(notices, PATIENCE).toMatch(/monsters\.csv:2:\d+: error: goblin_scout/);
  await editions.cancel();
});

it('keeps serving while a pack is gone, and takes it up again', async () => {
  const folder = writeFiles(join(scratchFolder(), 'mine'), { 'monsters.csv': sheetNaming('Gob') });
  const { textOf, notices } = await play(folder);

  rmSync(folder, { recursive: true });
  await expect.poll(notices, PATIENCE).toContain('The game stays as it was.');
  expect(await textOf('packs/mine/monsters.csv')).toBe(sheetNaming('Gob'));

  writeFiles(folder, { 'monsters.csv': sheetNaming('Hob') });
  await expect.poll(() => textOf('packs/mine/monsters.csv'), PATIENCE).toBe(sheetNaming('Hob'));
});

it.each([
  ['--port', '70000'],
  ['--host', ''],
])('exits 2 on %s "%s"', (flag, value) => {
  expect(mazelight('play', '--no-open', flag, value)).toMatchObject({ status: 2, stdout: '' });
});

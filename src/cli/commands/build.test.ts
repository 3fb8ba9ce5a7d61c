import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { beforeEach, expect, it, vi } from 'vitest';
import { mazelight, scratchFolder, startMazelight, useTinySite } from '../../../test/support/cli.ts';
import { readFiles, writeFiles } from '../../../test/support/files.ts';
import { pngOf } from '../../../test/support/readers.ts';

const PATCH = { 'monsters.json': [{ id: 'goblin_scout', displayName: 'Gob' }] };
const failure = (status, text) => ({ status, stdout: '', stderr: expect.stringContaining(text) });
const foldersOf = (files) => JSON.parse(String(files['packs/index.json'])).packs.map(({ folder }) => folder);

beforeEach(useTinySite);

it('makes the same game as a folder and as a zip, with index.html at the top', () => {
  const home = scratchFolder();
  const flags = ['--pack', writeFiles(join(home, 'mine'), PATCH), '--without', 'Mystery'];

  expect(mazelight('build', ...flags, '--out', join(home, 'site')).stdout).toMatch(/packs core, mine\.\n$/);
  expect(mazelight('build', ...flags, '--out', join(home, 'game.ZIP')).status).toBe(0);

  const files = readFiles(join(home, 'site'));
  const zipped = unzipSync(readFileSync(join(home, 'game.ZIP')));
  expect(foldersOf(files)).toEqual(['core', 'mine']);
  expect(String(files['assets/game.js'])).toBe('start();');
  expect(Object.keys(zipped).sort()).toEqual(Object.keys(files));
  expect(Object.keys(files).filter((path) => !files[path].equals(zipped[path]))).toEqual([]);
});

it('replaces an earlier build, unless that would lose an edit or a file', () => {
  const out = writeFiles(scratchFolder(), { '.git/HEAD': 'main' });
  expect(mazelight('build', '--out', out).status).toBe(0);
  expect(mazelight('build', '--out', out, '--without', 'mystery').status).toBe(0);
  expect(existsSync(join(out, 'packs/mystery'))).toBe(false);
  expect(String(readFiles(out)['.git/HEAD'])).toBe('main');

  writeFiles(out, { 'packs/core/monsters.json': 'edited' });
  expect(mazelight('build', '--out', out)).toEqual(failure(1, 'monsters.json" has been edited'));

  writeFiles(out, { 'assets/mine.png': 'mine' });
  expect(mazelight('build', '--out', out)).toEqual(failure(1, 'such as "assets/mine.png"'));
  expect(String(readFiles(out)['packs/core/monsters.json'])).toBe('edited');
});

it('warns of a zip with more files than itch.io takes', () => {
  const sprites = Array.from({ length: 1000 }, (_, index) => [`sprites/${index}.png`, pngOf(1, 1)]);
  const pack = writeFiles(scratchFolder(), Object.fromEntries(sprites));

  expect(mazelight('build', '--pack', pack, '--out', join(scratchFolder(), 'game.zip'))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: This game has 1,\d+ files, and itch.io takes at most 1,000/),
  });
});

it.skipIf(process.platform === 'win32')('leaves no half of a site when Ctrl+C stops it', async () => {
  const out = scratchFolder();
  const watcher = watch(out);
  const child = startMazelight('build', '--out', out);

  await once(watcher, 'change');
  watcher.close();
  child.kill('SIGINT');

  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(readdirSync(out).filter((name) => name.startsWith('.'))).toEqual([]);
});

it('clears away what a killed build left, and no other hidden file', () => {
  const out = writeFiles(scratchFolder(), { '.mazelight-Ab12cd/index.html': '', '.mazelight-my-notes': '' });

  expect(mazelight('build', '--out', out).status).toBe(0);
  expect(readdirSync(out).filter((name) => name.startsWith('.'))).toEqual(['.mazelight-my-notes']);
});

it("refuses someone else's folder", () => {
  const out = writeFiles(scratchFolder(), { 'index.html': 'my blog' });

  expect(mazelight('build', '--out', out)).toEqual(failure(1, 'such as "index.html"'));
  expect(readFiles(out)).toEqual({ 'index.html': Buffer.from('my blog') });
});

it('writes nothing for packs that make no game, or for a mistaken option', () => {
  const home = scratchFolder();
  const pack = writeFiles(join(home, 'mine'), { ...PATCH, 'sprites/goblin.png': 'a JPEG' });
  const out = ['--out', join(home, 'site')];

  expect(mazelight('build', ...out, '--pack', pack)).toEqual(failure(1, 'not a PNG'));
  expect(mazelight('build', ...out, '--without', 'core')).toEqual(failure(1, 'needs the pack "core"'));
  expect(mazelight('build', ...out, '--without', 'mistery')).toEqual(failure(2, 'Did you mean "mystery"?'));
  expect(mazelight('build', '--pack', pack, '--out', join(pack, 'site'))).toEqual(
    failure(2, 'inside the pack'),
  );
  expect(mazelight('build', '--pack', 'a.zip', '--out', 'a.zip')).toEqual(failure(2, 'overwrite the pack'));
  expect(Object.keys(readFiles(home))).toEqual(['mine/monsters.json', 'mine/sprites/goblin.png']);
});

it('says what to run when the site has not been built', () => {
  vi.stubEnv('MAZELIGHT_SITE', scratchFolder());
  expect(mazelight('build', '--out', scratchFolder())).toEqual(failure(1, 'Run "npm run build"'));
});

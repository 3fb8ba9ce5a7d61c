import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { mazelight, scratchFolder } from '../../../test/support/cli.ts';
import { readFiles, writeFiles } from '../../../test/support/files.ts';
import { checkPacks } from '../../content/check-packs.ts';
import { shippedPacksAnd } from '../disk-packs.ts';

it('makes a pack with no problem, whose files fit the schemas that they link', async () => {
  const folder = join(scratchFolder(), 'mods', 'Salt Mine');
  expect(mazelight('new', folder)).toMatchObject({ status: 0, stderr: '' });

  const { content, problems } = await checkPacks(await shippedPacksAnd([folder]));
  expect(problems).toEqual([]);
  expect(content.packs.at(-1)).toEqual({ id: 'salt-mine', name: 'Salt Mine', version: '1.0' });
  expect(content.dungeons.get('first_cellar').enemies).toEqual(['cellar_lurker']);

  const files = readFiles(folder);
  for (const name of ['pack.json', 'monsters.json', 'dungeons.json']) {
    const written = JSON.parse(String(files[name]));
    const fits = new Ajv({ strict: false }).compile(JSON.parse(String(files[written.$schema.slice(2)])));

    expect(fits(written), name).toBe(true);
    expect(fits({ ...written, misspelt: 1 }), name).toBe(false);
  }
});

it("takes a folder with only hidden files, and never a shipped pack's id", () => {
  const folder = writeFiles(join(scratchFolder(), 'core'), { '.git/HEAD': 'main' });
  expect(mazelight('new', folder).status).toBe(0);

  const files = readFiles(folder);
  expect(String(files['.git/HEAD'])).toBe('main');
  expect(JSON.parse(String(files['pack.json'])).id).toBe('my-core');
});

it("refuses a folder that holds someone's files, and a file", () => {
  const folder = writeFiles(scratchFolder(), { 'monsters.json': 'mine' });

  expect(mazelight('new', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('such as "monsters.json"'),
  });
  expect(mazelight('new', join(folder, 'monsters.json')).stderr).toContain('it is a file');
  expect(readFiles(folder)).toEqual({ 'monsters.json': Buffer.from('mine') });
});

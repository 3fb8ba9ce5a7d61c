import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packOf, shipped } from '../../test/support/content.ts';
import { input, inputPath, loadSources, MOD } from '../../test/support/readers.ts';
import { convertFile } from './convert.ts';

const filesIn = (folder) => readdirSync(inputPath(folder)).map((name) => `${folder}/${name}`);
const lone = (path) => packOf({ [path.split('/')[1]]: input(path) });
const errorsOf = async (name) => (await loadSources([lone(`broken/${name}.json`)])).problems;

describe('files as designers save them', () => {
  it('loads the reference file with no problem, and it changes nothing that ships', async () => {
    const { content, problems } = await loadSources([lone('monsters/clean.json')]);

    expect(problems).toEqual([]);
    expect(content.monsters.all).toEqual(shipped.monsters.all);
  });

  const sameAsMod = [...filesIn('monsters'), ...filesIn('sheets')].filter(
    (path) => !/clean|cp949/.test(path),
  );

  it.each(sameAsMod)('%s gives exactly what mod.json does', async (path) => {
    const { written, problems } = await loadSources([lone(path)]);

    expect(problems).toEqual([]);
    expect(written.monsters.slice(shipped.monsters.all.length)).toEqual(MOD.monsters);
    expect(JSON.stringify((await convertFile(lone(path))).lists.monsters)).toBe(JSON.stringify(MOD.monsters));
  });

  it('reads CP949, and says that it guessed', async () => {
    const { lists, problems } = await convertFile(lone('sheets/korean-excel-cp949.csv'));

    expect(lists.monsters).toEqual([MOD.monsters[0], { ...MOD.monsters[1], displayName: '해골 경비병' }]);
    expect(problems).toMatchObject([{ severity: 'notice', message: expect.stringContaining('CP949') }]);
  });
});

describe('broken files', () => {
  const error = (line, pattern, more = {}) => ({
    severity: 'error',
    line,
    message: expect.stringMatching(pattern),
    ...more,
  });

  it('finds a missing comma', async () => {
    expect(await errorsOf('missing-comma')).toMatchObject([error(10, /comma is missing/, { column: 24 })]);
  });

  it('names both lines of a duplicate id', async () => {
    expect(await errorsOf('duplicate-id')).toMatchObject([error(33, /"cave_rat".*line 5/)]);
  });

  it('matches a misspelt key to the missing one', async () => {
    expect(await errorsOf('misspelt-key')).toMatchObject([
      error(10, /"maxHealth" is missing, and "maxHelth" on line 10 is probably meant/),
    ]);
  });

  it('gives four problems in one run', async () => {
    expect(await errorsOf('four-problems')).toMatchObject([
      error(10, /above 0/, {
        file: 'four-problems.json',
        column: 22,
        path: 'monsters[0].stats.maxHealth',
        id: 'cave_rat',
      }),
      error(26, /from 0 to 1/),
      error(52, /"goldMin" \(40\).*"goldMax" \(25\)/),
      error(57, /Did you mean "rusty_sword"/, { path: 'monsters[1].loot.itemPool[1]', id: 'bone_guard' }),
    ]);
  });

  it('refuses a newer version by name', async () => {
    expect(await errorsOf('newer-version')).toMatchObject([error(2, /version 7\.0.*1\.1/)]);
  });
});

it('loads the example in docs/packs.md', async () => {
  const [, example] = /```json\r?\n(.*?)```/s.exec(
    readFileSync(new URL('../../docs/packs.md', import.meta.url), 'utf8'),
  );
  const { content, problems } = await loadSources([packOf({ 'salt.json': example })]);

  expect(problems).toEqual([]);
  expect(content.monsters.get('salt_goblin').stats.maxHealth).toBe(40);
});

import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { mazelight, scratchFolder } from '../../../test/support/cli.ts';
import { inputPath, loadSources, MOD, zipOf } from '../../../test/support/readers.ts';
import { packAt } from '../disk-packs.ts';

describe('validate', () => {
  it('passes a good zip', () => {
    const zip = join(scratchFolder(), 'mod.zip');
    writeFileSync(zip, zipOf({ 'mod/monsters.json': MOD }));

    expect(mazelight('validate', zip)).toEqual({ status: 0, stdout: 'No problems.\n', stderr: '' });
  });

  it('gives lines that an editor can follow', () => {
    const { status, stdout } = mazelight('validate', 'test/inputs/broken/four-problems.json');

    expect(status).toBe(1);
    expect(stdout).toMatch(/^test\/inputs\/broken\/four-problems.json:10:22: error: cave_rat: /m);
    expect(stdout).toMatch(/^4 errors/m);
  });

  it('gives JSON even for a path that is not there', () => {
    const { status, stdout } = mazelight('validate', 'nowhere', '--json');

    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      problems: [{ message: expect.stringContaining('no such file') }],
    });
  });

  it('does not follow a link out of a folder', async () => {
    const pack = join(scratchFolder(), 'pack');
    mkdirSync(pack);
    writeFileSync(join(pack, '../outside.json'), JSON.stringify(MOD));
    symlinkSync('../outside.json', join(pack, 'monsters.json'));

    expect((await loadSources([await packAt(pack)])).problems).toMatchObject([
      { message: expect.stringContaining('leads out') },
    ]);
  });
});

describe('export and import', () => {
  it('with --onto, change a pack only where its sheet was edited', () => {
    const monsters = [{ id: 'heir', extends: 'goblin_scout', displayName: 'Heir', skills: [] }];
    const dungeons = [{ id: 'tiny_woods', boss: false }];
    const [pack, sheet] = ['mod.json', 'monsters.csv'].map((name) => join(scratchFolder(), name));
    writeFileSync(pack, JSON.stringify({ version: '1.1', monsters, dungeons }));

    writeFileSync(
      sheet,
      mazelight('export', 'monsters', '--pack', pack, '--format', 'csv').stdout.replace('Heir', 'Scion'),
    );
    const { stdout, stderr } = mazelight('import', sheet, '--onto', pack);

    expect(JSON.parse(stdout)).toEqual({
      version: '1.1',
      monsters: [{ ...monsters[0], displayName: 'Scion' }],
      dungeons,
    });
    expect(stderr).toMatch(/^.*heir: "displayName" was "Heir", and is now "Scion".\n$/);
  });

  it('keep every field that the goblin and skeleton have in the reference file, through CSV and back', () => {
    const sheet = join(scratchFolder(), 'sheet.csv');
    const flags = ['monsters', '--pack', inputPath('monsters/mod.json')];
    const exported = JSON.parse(mazelight('export', ...flags).stdout);
    const clean = JSON.parse(readFileSync(inputPath('monsters/clean.json'), 'utf8'));

    expect(exported).toEqual({
      version: '1.0',
      monsters: expect.arrayContaining([
        ...clean.monsters.map((monster) => expect.objectContaining(monster)),
        ...MOD.monsters,
      ]),
    });
    expect(mazelight('export', ...flags, '--out', sheet).status).toBe(0);
    expect(JSON.parse(mazelight('import', sheet).stdout)).toEqual(exported);
  });

  it('leave the old file alone when a sheet has errors', () => {
    const [sheet, out] = ['bad.csv', 'out.json'].map((name) => join(scratchFolder(), name));
    writeFileSync(sheet, 'id,stats.maxHealth\nrat,lots');
    writeFileSync(out, 'old');

    expect(mazelight('import', sheet, '--out', out)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('bad.csv:2:2'),
    });
    expect(readFileSync(out, 'utf8')).toBe('old');
  });

  it('warn of what an imported sheet still needs', () => {
    const sheet = join(scratchFolder(), 'sheet.csv');
    writeFileSync(sheet, 'id,name\npit,Pit');

    expect(mazelight('import', sheet, '--kind', 'dungeons')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('pit: "floors" is missing'),
    });
  });

  it.each([
    [['export', 'monstres'], 'Did you mean "monsters"?'],
    [['import', 'a.csv', '--encoding', 'klingon'], 'no encoding "klingon"'],
  ])('refuse %j as bad usage', (args, message) => {
    expect(mazelight(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

it.each(['xlsx', 'tsv'])(
  'export refuses to write a .%s file, which would not hold what its name says',
  (ending) => {
    const { status, stderr } = mazelight(
      'export',
      'monsters',
      '--out',
      join(scratchFolder(), `monsters.${ending}`),
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining('ending in .csv')]);
  },
);

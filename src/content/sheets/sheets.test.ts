/** @module-tag slow */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyName, arbitrary } from '../../../test/support/arbitraries.ts';
import { bytesOf, packOf } from '../../../test/support/content.ts';
import { load, rowOf, workbookOf, zipOf } from '../../../test/support/readers.ts';
import { convertFile } from '../convert.ts';
import { isReservedId } from '../ids.ts';
import { KINDS } from '../kinds.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { writeSheet } from './write-sheet.ts';

const convert = (data, name = 'monsters.csv', options = {}) => convertFile(packOf({ [name]: data }), options);
const entriesOf = async (...args) => Object.values((await convert(...args)).lists).flat();

describe('export and import', () => {
  it.each(KINDS)('round-trip any %s', async (kind) => {
    const entry = fc
      .tuple(
        arbitrary(SCHEMAS[kind]),
        anyName.filter((id) => !isReservedId(id)),
      )
      .map(([fields, id]) => ({ ...fields, id }));
    const entries = fc.uniqueArray(entry, {
      maxLength: 4,
      selector: ({ id }) => id.normalize().toLowerCase(),
    });

    const property = fc.asyncProperty(entries, async (written) => {
      expect(await convert(writeSheet(kind, written), `${kind}.csv`)).toEqual({
        lists: { [kind]: written },
        problems: [],
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it.each(KINDS)('round-trip the shipped %s', async (kind) => {
    const { written } = await load();
    expect((await convert(writeSheet(kind, written[kind]), 'Book1.csv', { kind })).lists).toEqual({
      [kind]: written[kind],
    });
  });

  it('tell a kind from its headings, and say so', async () => {
    expect(await convert('id,name,power,pp\na,A,1,2', 'Book1.csv')).toMatchObject({
      lists: { skills: [{ id: 'a' }] },
      problems: [{ severity: 'notice', message: expect.stringContaining('read as skills') }],
    });
  });

  it('write a formula as plain text', () => {
    expect(writeSheet('dungeons', [{ id: 'a', name: '=1+1', order: -5 }])).toBe(
      "\uFEFFid,name,order\r\na,'=1+1,-5\r\n",
    );
  });
});

describe('CSV', () => {
  const expected = [{ id: 'a', displayName: 'A, a', stats: { moveSpeed: 1.5 } }];

  it.each([
    ['tabs', 'id\tdisplayName\tstats.moveSpeed\na\tA, a\t1,5'],
    ['a delimiter line', 'sep=;\r\nid;displayName;stats.moveSpeed\r\na;A, a;1,5\r\n'],
    ['padding', 'id, displayName, stats.moveSpeed\na , "A, a", 1.5\n'],
    ['mixed line ends', 'title\r\nid,stats.moveSpeed,displayName\na,1.5,"A, a"\r\n\n,,\r\n'],
    ['old Mac line ends', 'id,displayName,stats.moveSpeed\ra,"A, a",1.5\r'],
    ['any column order', 'stats.moveSpeed,displayName,id\n1.5,"A, a",a'],
    ['full-width letters and digits', 'ｉｄ,displayName,stats.moveSpeed\na,"A, a",１．５'],
    ['a Markdown fence', '```csv\nid,displayName,stats.moveSpeed\na,"A, a",1.5\n```\n'],
    ['other spellings', ' ID ,Display Name,stats_move_speed\na,"A, a",+15E-1'],
    [
      'comments and a repeated header',
      'id;displayName;stats.moveSpeed\n# rats\nid;displayName;stats.moveSpeed\na;A, a;1,500',
    ],
  ])('reads %s', async (_, text) => {
    expect(JSON.stringify(await convert(text))).toBe(
      JSON.stringify({ lists: { monsters: expected }, problems: [] }),
    );
  });

  it('reads a percentage by the scale of its field', async () => {
    expect(await entriesOf('id,accuracy\na,90%', 'skills.csv')).toEqual([{ id: 'a', accuracy: 90 }]);
    expect(await entriesOf('id,difficulty\na,110 %', 'dungeons.csv')).toEqual([{ id: 'a', difficulty: 1.1 }]);
    expect(await entriesOf('id,loot.dropChance\na,0.7%')).toEqual([{ id: 'a', loot: { dropChance: 0.007 } }]);
  });

  it('keeps what merging needs', async () => {
    expect(await entriesOf('id,extends,disabled,traits.shield\na,b,TRUE,FALSE')).toEqual([
      { id: 'a', extends: 'b', disabled: true, traits: { shield: false } },
    ]);
  });

  it.each([
    ['id;stats.maxHealth\na;1.500', 'error', 2, 2, 'write 1500 or 1.5'],
    ['id,stats.moveSpeed\na,1,5', 'error', 2, 3, 'This row has 3 cells, and the header has 2.'],
    ['id,displayName,sprite\na,A', 'warning', 2, 1, 'ends after 2'],
    ['id,displayName\na,"A\nb,B', 'error', 2, 2, 'double quote is out of place'],
    ['id,displayName\na,#REF!', 'error', 2, 2, 'formula fails'],
    ['id,stats.maxHelth\na,1\nb,2', 'error', 1, 2, '"stats.maxHealth" is missing, and "stats.maxHelth"'],
    ['id,defense\na,1\nb,2', 'warning', 1, 2, 'Did you mean "stats.defense"?'],
    ['id,sprite,Sprite\na,b,c', 'error', 1, 3, 'repeated'],
    ['id,,sprite\na,b,c', 'warning', 2, 2, 'no heading'],
    ['id,skills\na,[oops]', 'error', 2, 2, "this cell's JSON"],
    ['id,stats,stats.defense\na,"{""defense"":1}",2', 'error', 2, 3, 'also set by another cell'],
    ['title\n\nid,sprite\na,b\nA,c', 'error', 5, 1, 'first used on line 4'],
    ['id,stats.moveSpeed\n,cells/s\na,1', 'error', 2, 1, 'holds units or a note, put #'],
    ['id\nab\0', 'error', 2, 3, 'NUL character'],
    ['name,health\na,1', 'error', 1, 1, 'has a heading "id"'],
  ])('locates the fault in %j', async (text, severity, line, column, message) => {
    expect((await convert(text)).problems).toMatchObject([
      { severity, line, column, message: expect.stringContaining(message) },
    ]);
  });
});

describe("a designer's own additions", () => {
  it.each([
    ['items', 'id,extends,name,price\nmoss_tea,health_potion_small,Moss Tea,12', ['price']],
    ['monsters', 'id,stats.maxHealth,status\ngoblin_scout,35,approved', ['status']],
    ['skills', 'id,power,note,mp\nflare,12,was too weak,4', ['note', 'mp']],
  ])('load %s, with a plain warning for each column of their own', async (kind, text, headings) => {
    const { content, problems } = await load({ [`${kind}.csv`]: text });

    expect(content).toBeDefined();
    expect(problems.map(({ message }) => message)).toEqual(
      headings.map((heading) => `"${heading}" is not a known column, and is ignored.`),
    );
  });

  it.each(['Total', 'TOTAL:', 'Average', '합계'])('pass over a row "%s" of figures', async (label) => {
    expect(await convert(`id,stats.maxHealth,note\na,5,\n\n${label},5,so far`)).toMatchObject({
      lists: { monsters: [{ id: 'a' }] },
      problems: [{ line: 1 }, { severity: 'notice', line: 4 }],
    });
  });

  it('keep an entry that is really called so', async () => {
    expect(await entriesOf('id,extends\ntotal,goblin_scout')).toHaveLength(1);
    expect(await entriesOf('id,width\naverage,31', 'maze_configs.csv')).toHaveLength(1);
  });
});

describe.each(['#SPILL!', '#CALC!', '#GETTING_DATA', '#ERROR!', '#BEZUG!', '#¡VALOR!', '#NV', 'Err:502'])(
  'the error value %s',
  (value) => {
    const fault = (severity, column) => ({
      severity,
      line: 2,
      column,
      message: expect.stringContaining(`fails with ${value}`),
    });

    it('is no name and no comment', async () => {
      expect((await convert(`id,displayName\na,${value}`)).problems).toMatchObject([fault('error', 2)]);
      expect((await convert(`id,displayName\n${value},A`)).problems).toContainEqual(
        expect.objectContaining(fault('error', 1)),
      );
    });

    it('is only a warning in a pack of format 1.0', async () => {
      const sheet = { 'monsters.csv': `id,displayName\ngoblin_scout,${value}` };

      expect((await load(sheet)).problems).toMatchObject([fault('warning', 2)]);
      expect((await load({ ...sheet, 'pack.json': { formatVersion: '1.1' } })).problems).toMatchObject([
        fault('error', 2),
      ]);
    });
  },
);

describe('encodings', () => {
  const named = (...bytes) => new Uint8Array([...bytesOf('id,displayName\na,'), ...bytes]);
  const GRÖSSE = named(0x47, 0x72, 0xf6, 0xdf, 0x65);

  it('takes accents inside a Latin word for Windows-1252, unless told otherwise', async () => {
    expect(await convert(GRÖSSE)).toMatchObject({
      lists: { monsters: [{ displayName: 'Größe' }] },
      problems: [{ severity: 'notice', message: expect.stringContaining('Windows-1252') }],
    });
    expect(await entriesOf(GRÖSSE, 'monsters.csv', { encoding: 'cp949' })).toEqual([
      { id: 'a', displayName: expect.stringMatching(/^Gr\p{Script=Han}e$/u) },
    ]);
  });

  it('reads the part of CP949 that is not in EUC-KR', async () => {
    expect(await entriesOf(named(0x8c, 0x63))).toEqual([{ id: 'a', displayName: '똠' }]);
  });

  it('reads UTF-16 of either order with no mark', async () => {
    const bytes = Buffer.from('id,displayName\na,쥐', 'utf16le');

    expect(await entriesOf(new Uint8Array(bytes))).toEqual([{ id: 'a', displayName: '쥐' }]);
    expect(await entriesOf(new Uint8Array(bytes.swap16()))).toEqual([{ id: 'a', displayName: '쥐' }]);
  });
});

describe('workbooks', () => {
  it('loads each tab that is named for a kind, with numbers as Excel shows them', async () => {
    const book = workbookOf({
      Skills:
        rowOf('id', 'accuracy', 'windUp', 'boon') +
        rowOf(
          'tackle',
          '<c s="1"><v>0.57</v></c>',
          '<c><v>0.30000000000000004</v></c>',
          '<c t="b"><v>0</v></c>',
        ),
      'Maze configs': rowOf('id', 'fixedSeed') + rowOf('m', 'a &amp; &#128128;'),
    });
    const { content, problems } = await load({ 'game.xlsx': book });

    expect(problems).toEqual([]);
    expect(content.skills.get('tackle')).toMatchObject({ accuracy: 57, windUp: 0.3, boon: false });
    expect(content.maze_configs.get('m').fixedSeed).toBe('a & 💀');
  });

  it('reads a text once where it is written both inline and as a value', async () => {
    const cell = '<c t="inlineStr"><v>17</v><is><t>17</t></is></c>';
    const book = workbookOf({ Sheet1: rowOf('id', 'stats.maxHealth') + rowOf('a', cell) });

    expect(await entriesOf(book, 'monsters.xlsx')).toEqual([{ id: 'a', stats: { maxHealth: 17 } }]);
  });

  it('finds its parts wherever their relations say that they are', async () => {
    const relations = (...targets) =>
      `<Relationships>${targets.map(([type, path]) => `<Relationship Id="${type}" Type="x/${type}" Target="${path}"/>`).join('')}</Relationships>`;
    const book = zipOf({
      '_rels/.rels': relations(['officeDocument', 'book.xml']),
      '_rels/book.xml.rels': relations(['worksheet', './tab.xml'], ['sharedStrings', '/words.xml']),
      'book.xml': '<workbook><sheets><sheet name="monsters" r:id="worksheet"/></sheets></workbook>',
      'words.xml': '<sst><si><t>moss_rat</t></si></sst>',
      'tab.xml': `<worksheet>${rowOf('id') + rowOf('<c t="s"><v>0</v></c>')}</worksheet>`,
    });

    expect(await entriesOf(book, 'monsters.xlsx')).toEqual([{ id: 'moss_rat' }]);
  });

  it.each([
    [['Old', 'New'], ['New'], '"Old" is ignored, as it is hidden'],
    [['monsters', 'New'], ['New'], '"monsters" is ignored, as it is hidden'],
    [['skills', 'monsters'], ['skills', 'monsters'], '"skills" is hidden, but was read'],
    [['Old'], ['Old'], '"Old" is hidden, but was read'],
  ])('of the tabs %j, whose first is hidden, reads %j', async (names, read, remark) => {
    const tabs = Object.fromEntries(names.map((name) => [name, rowOf('id') + rowOf(name)]));
    const { lists, problems } = await convert(workbookOf(tabs, names[0]), 'monsters.xlsx');

    expect(Object.values(lists).flat()).toEqual(read.map((id) => ({ id })));
    expect(problems).toMatchObject([{ message: expect.stringContaining(remark) }]);
  });

  it.each([
    ['<c s="2"><v>45413</v></c>', 'made a date'],
    ['<c t="e"><v>#DIV/0!</v></c>', 'fails with #DIV/0!'],
    ['<c><f>1+1</f></c>', 'no saved result'],
  ])('refuses the cell %s', async (cell, message) => {
    const book = workbookOf({ Sheet1: rowOf('id', 'stats.maxHealth') + rowOf('goblin_scout', cell) });
    expect((await load({ 'monsters.xlsx': book })).problems).toMatchObject([
      { line: 2, column: 2, message: expect.stringContaining(message) },
    ]);
  });
});

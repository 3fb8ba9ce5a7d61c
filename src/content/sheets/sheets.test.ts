import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bytesOf, packOf } from '../../../test/support/content.ts';
import { load, rowOf, workbookOf } from '../../../test/support/readers.ts';
import { convertFile } from '../convert.ts';
import { isReservedId } from '../ids.ts';
import { KINDS } from '../kinds.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { shapeOf } from '../shape.ts';
import { writeSheet } from './write-sheet.ts';

const convert = (data, name = 'monsters.csv', options = {}) => convertFile(packOf({ [name]: data }), options);
const entriesOf = async (...args) => Object.values((await convert(...args)).lists).flat();

const UNSAFE_CHARACTERS = [
  '=1+1',
  "'a",
  "'Tis",
  '-5',
  '@x',
  '\ta',
  '\ra',
  'a\r\nb',
  'a\r',
  ' a ',
  'a|b',
  '[a',
  '{a',
  '"a"',
  'a, b',
  'a; b',
  '007',
  '12',
  '1,5',
  'false',
  '#REF!',
  '# a',
  '// a',
  '동굴 쥐',
  'id',
];
const anyText = fc
  .oneof(fc.constantFrom(...UNSAFE_CHARACTERS), fc.string({ minLength: 1, unit: 'grapheme' }))
  .filter((text) => text.trim());
const anyName = anyText.map((text) => text.trim());

/** Any value that a schema allows, whatever fields it grows. */
function arbitrary(schema, depth = 0) {
  const shape = shapeOf(schema);
  const inner = (child) => arbitrary(child, depth + 1);

  switch (shape.type) {
    case 'object':
      return arbitraryObject(
        [...shape.fields.values()].filter((field) => depth < 6 || shapeOf(field.schema).isRequired),
        inner,
      );
    case 'variant':
      return fc.oneof(...[...shape.options.values()].map((option) => arbitrary(option.schema, depth)));
    case 'either':
      return fc.oneof(...shape.options.map(inner));
    case 'list':
      return fc.array(inner(shape.items[0]), {
        minLength: shape.least,
        maxLength: Math.min(shape.most, Math.max(3, shape.least)),
      });
    case 'record':
      return fc.dictionary(fc.constantFrom('a', 'b'), inner(shape.values), { noNullPrototype: true });
    case 'number': {
      const range = { min: Math.max(shape.least, -1e9), max: Math.min(shape.most, 1e9) };
      return shape.isWhole
        ? fc.integer(range)
        : fc.double({ ...range, minExcluded: shape.excludesLeast, noNaN: true }).map((n) => n + 0);
    }
    case 'text':
      return shape.pattern
        ? fc.constant(/such as "(.*)"/.exec(shape.pattern)[1])
        : shape.refersTo
          ? anyName
          : anyText;
    case 'choice':
      return fc.constantFrom(...shape.options);
    default:
      return fc.boolean();
  }
}

function arbitraryObject(fields, inner) {
  const isRangeEnd = (name) => /^m(in|ax)[A-Z]|M(in|ax)$/.test(name);
  const requiredKeys = fields
    .filter(({ name, schema }) => shapeOf(schema).isRequired || isRangeEnd(name))
    .map(({ name }) => name);
  const model = Object.fromEntries(fields.map(({ name, schema }) => [name, inner(schema)]));

  return fc.record(model, { requiredKeys, noNullPrototype: true }).map((object) => {
    for (const min of Object.keys(object)) {
      const max = min.replace(/^min/, 'max').replace(/Min$/, 'Max');
      if (object[min] > object[max]) [object[min], object[max]] = [object[max], object[min]];
    }
    return object;
  });
}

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
    ['id\nab\0', 'error', 2, 3, 'NUL character'],
    ['name,health\na,1', 'error', 1, 1, 'has a heading "id"'],
  ])('locates the fault in %j', async (text, severity, line, column, message) => {
    expect((await convert(text)).problems).toMatchObject([
      { severity, line, column, message: expect.stringContaining(message) },
    ]);
  });
});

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

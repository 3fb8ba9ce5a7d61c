import fc from 'fast-check';
import { type ParseError, parse } from 'jsonc-parser';
import { expect } from 'vitest';
import { convertFile } from '../../src/content/convert.ts';
import { isError } from '../../src/content/problem.ts';
import { packOf } from './content.ts';
import { input, load, MOD, zipOf } from './readers.ts';

const TELLING_BYTES = [...'{}[]",:;|.-/\\\n\r\t 019e%\'='].map((character) => character.charCodeAt(0));

/** A few bytes changed, added or cut, or the end lost. */
function mangled(original: Uint8Array) {
  const byte = fc.oneof(fc.constantFrom(...TELLING_BYTES), fc.nat(255));
  const edit = fc.record({
    at: fc.noBias(fc.nat(original.length)),
    cut: fc.constantFrom(0, 0, 1, 1, 1, 1, 2, 30, original.length),
    add: fc.array(byte, { maxLength: 1 }),
  });

  return fc
    .array(edit, { minLength: 1, maxLength: 2 })
    .map((edits) =>
      Uint8Array.from(
        edits.reduce((bytes, { at, cut, add }) => bytes.toSpliced(at, cut, ...add), [...original]),
      ),
    );
}

/** Loads a mangled file, and checks what holds whatever it was. */
async function loadMangled(name: string, bytes: Uint8Array) {
  const result = await load({ [name]: bytes });

  expect(result.problems.some(isError)).toBe(!result.content);
  for (const { line, column, message } of result.problems) {
    expect(Math.min(line, column)).toBeGreaterThanOrEqual(1);
    expect(message, 'an exception that nothing expected').not.toMatch(/^This cannot be read/);
  }
  return result;
}

/** A checksum covers everything that matters, so it loads as it was or not at all. */
function archiveProperty(name: string, original: Uint8Array) {
  return fc.asyncProperty(mangled(original), async (bytes) => {
    const { written } = await loadMangled(name, bytes);
    if (written) expect(written.monsters.slice(-2)).toEqual(MOD.monsters);
  });
}

const simplified = (value: unknown) =>
  JSON.stringify(value)
    .toLowerCase()
    .replace(/[\s_"]|\\[trn]/g, '');

/** Whatever is accepted without a word, another parser accepts too, and reads the same way. */
const jsonProperty = fc.asyncProperty(mangled(input('monsters/mod.json')), async (bytes) => {
  const { problems } = await loadMangled('monsters.json', bytes);
  if (problems.length > 0) return;

  const errors: ParseError[] = [];
  const theirs = parse(new TextDecoder().decode(bytes), errors, { allowTrailingComma: true });
  const { lists } = await convertFile(packOf({ 'monsters.json': bytes }));
  const [ourText, theirText] = [lists?.monsters, Object.values(theirs).at(-1)].map((list) =>
    simplified(list).replaceAll('-', ''),
  );

  expect(errors).toEqual([]);
  expect(ourText).toBe(theirText);
});

/** Whatever is accepted without a word has an entry for each row, and the numbers that a plain split finds there. */
const csvProperty = fc.asyncProperty(mangled(input('sheets/german-excel.csv')), async (bytes) => {
  const { problems } = await loadMangled('monsters.csv', bytes);
  const text = new TextDecoder().decode(bytes);
  if (problems.length > 0 || text.includes('"')) return;

  const lines = text.split('\n').map((line) => line.split(';'));
  const [header = [], ...rows] = lines
    .slice(lines.findIndex((cells) => cells.length > 1))
    .filter((cells) => /^[^#]/.test(cells.join('').trim()));
  const column = header.findIndex((heading) => /max.?health/i.test(heading));
  const { lists } = await convertFile(packOf({ 'monsters.csv': bytes }));

  expect(lists?.monsters).toMatchObject(
    rows.map((cells) => ({ stats: { maxHealth: Number(cells[column]?.replace(',', '.')) } })),
  );
});

export const MANGLINGS = [
  { name: 'JSON', property: jsonProperty },
  { name: 'CSV', property: csvProperty },
  {
    name: 'zips',
    property: archiveProperty('mod.zip', zipOf({ 'mod/pack.json': {}, 'mod/monsters.json': MOD })),
  },
  { name: 'workbooks', property: archiveProperty('monsters.xlsx', input('sheets/formulas-and-notes.xlsx')) },
];

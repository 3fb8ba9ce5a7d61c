import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bytesOf } from '../../test/support/content.ts';
import { ANIM_DATA, blobPixel, inFolder, SPRITE_FOLDER, sheetSizeOf } from '../../test/support/users-art.ts';
import { pngSize } from './png-size.ts';
import { readSpriteFolder } from './sprite-folder.ts';
import { columnAt, guessedLayout, rowOf } from './sprite-sheet.ts';

/** The usual folder, with some files changed, and without those that are null. */
async function read(changes = {}, folder = SPRITE_FOLDER) {
  const { sheets, warnings } = await readSpriteFolder(
    Object.entries({ ...folder, ...changes })
      .filter(([, value]) => value !== null)
      .map(([path, value]) => ({ path, read: async () => bytesOf(value) })),
  );
  return { ...sheets, said: warnings.map(({ path, message }) => `${path}: ${message}`) };
}

const withXml = (from, to) => ({ 'AnimData.xml': ANIM_DATA.replace(from, to) });
const copying = (xml, name, original) =>
  xml.replace(
    new RegExp(`<Name>${name}</Name>.*?</Anim>`, 's'),
    `<Name>${name}</Name><CopyOf>${original}</CopyOf></Anim>`,
  );

it('reads frames, rows and timing, past CRLF and unknown elements', async () => {
  const { walk, attack, sleep, said } = await read();

  expect(said).toEqual([]);
  expect([walk.layout.frame, attack.layout.frame]).toEqual([
    { width: 24, height: 32 },
    { width: 64, height: 72 },
  ]);
  expect(attack.layout.beats).toEqual([0, 6, 8, 10]);
  expect([0, 7, 8, 35, 36].map((tick) => columnAt(walk.layout, tick))).toEqual([0, 0, 1, 3, 0]);
  expect(['south', 'east', 'north', 'west'].map((way) => rowOf(walk.layout, way))).toEqual([0, 2, 4, 6]);
  expect(rowOf(sleep.layout, 'west')).toBe(0);
});

it('follows CopyOf, to a later animation and through another copy', async () => {
  const xml = copying(copying(ANIM_DATA, 'Walk', 'Strike'), 'Idle', 'Walk');
  const { idle, walk, said } = await read({
    'AnimData.xml': xml,
    'Idle-Anim.png': null,
    'Walk-Anim.png': null,
  });

  expect([idle.path, walk.path, said]).toEqual(['Attack-Anim.png', 'Attack-Anim.png', []]);
});

it("takes names in any case, in a wrapping folder, and not a form's from further down", async () => {
  const lower = Object.fromEntries(
    Object.entries(SPRITE_FOLDER).map(([name, file]) => [name.toLowerCase(), file]),
  );
  const { idle, said } = await read({}, { ...inFolder('a/0001', SPRITE_FOLDER), ...inFolder('a', lower) });

  expect([idle.path, said]).toEqual(['a/idle-anim.png', []]);
});

it.each([
  [
    { 'Attack-Anim.png': null, 'Hurt-Anim.png': null },
    'Idle-Anim.png',
    /no picture for Attack, Hurt, so Idle-Anim.png/,
  ],
  [{ 'Idle-Anim.png': null }, 'Walk-Anim.png', /no picture for Idle, so Walk-Anim.png/],
  [{ 'Idle-Anim.png': 'a JPEG' }, 'Walk-Anim.png', /^Idle-Anim.png: This animation is left out. .*not a PNG/],
  [{ 'Idle-Anim.png': null, 'Walk-Anim.png': null }, 'Attack-Anim.png', /no picture for Idle, Walk/],
  [{ 'AnimData.xml': copying(ANIM_DATA, 'Idle', 'Idle') }, 'Idle-Anim.png', /round in a circle/],
])('falls back on what is there, with a warning (%#)', async (changes, shown, warning) => {
  const { idle, said } = await read(changes);
  expect([idle.path, said[0]]).toEqual([shown, expect.stringMatching(warning)]);
});

it.each([
  [{ 'AnimData.xml': null }, /^AnimData.xml: This file is missing/],
  [{ 'AnimData.xml': '<Other/>' }, /lists no animation/],
  [withXml('</Anims>', '</Anim>'), /XML is damaged on line \d+/],
  [withXml('<Name>Walk', '<Name>Run'), /^Walk-Anim.png: .*not listed/],
  [withXml('>24<', '>wide<'), /FrameWidth is not a whole number/],
  [withXml('>32<', '>0<'), /96x256, which is not 1 or 8 rows of 4 frames of 24x0/],
])('leaves frames to be guessed, with a warning (%#)', async (changes, warning) => {
  const { walk, said } = await read(changes);
  expect([walk.layout, said]).toEqual([undefined, [expect.stringMatching(warning)]]);
});

it('says so when a folder has nothing to show', async () => {
  const { idle, said } = await read({}, { 'AnimData.xml': ANIM_DATA });
  expect([idle, said]).toEqual([undefined, [expect.stringContaining('a stand-in is drawn')]]);
});

it.each(['Idle', 'Walk', 'Attack', 'Hurt', 'Sleep'])("guesses %s's frames from its pixels", async (anim) => {
  const { frame, hasDirections } = (await read())[anim.toLowerCase()].layout;
  const guess = guessedLayout(sheetSizeOf(anim), (x, y) => blobPixel(anim, x, y) !== undefined);

  expect(guess).toMatchObject({ frame, hasDirections });
});

it.each([
  ['in one of eight rows', 8, (row) => row === 2],
  ['in every row', 8, () => true],
  ['in the only row', 1, () => true],
])('tells frames apart whose tails touch %s', (_, rows, isLong) => {
  const isPainted = (x, y) => {
    const [across, down] = [Math.abs((x % 32) - 15.5), y % 32];
    const hasTail = down >= 14 && down < 19 && (across < 8 || isLong(Math.floor(y / 32)));
    return hasTail || (across < 4 && down >= 8 + (Math.floor(x / 32) % 2) && down < 21);
  };

  expect(guessedLayout({ width: 128, height: 32 * rows }, isPainted).frame).toEqual({
    width: 32,
    height: 32,
  });
});

it.each([
  ['a moth at its waist', (x, y) => Math.abs(y - 15.5) < 3 + Math.abs(x - 15.5) * 0.7],
  ['a solid block', () => true],
])('does not cut %s', (_, isPainted) => {
  expect(guessedLayout({ width: 32, height: 32 }, isPainted).frame).toEqual({ width: 32, height: 32 });
});

it('never crashes or hangs on mangled XML, cuts a sheet wrongly, or guesses without a word', async () => {
  const tokens = ANIM_DATA.match(/<[^>]*>|[^<]+/g);
  const junk = [
    '',
    '0',
    '-1',
    '1.5',
    '1e99',
    '99999999999',
    '<',
    '&',
    '&#0;',
    '<![CDATA[',
    '<!--',
    '<a>'.repeat(99),
  ];
  const copies = ['Idle', 'Walk', 'Strike', '../x'].map((name) => `<CopyOf>${name}</CopyOf><Durations>`);
  const edit = fc.tuple(
    fc.nat(tokens.length - 1),
    fc.oneof(fc.constantFrom(...junk, ...copies, ...tokens), fc.string()),
  );

  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
    const xml = edits.reduce((mangled, [at, text]) => mangled.with(at, text), tokens).join('');
    const { said, ...sheets } = await read({ 'AnimData.xml': xml });
    expect(sheets.idle).toBeDefined();

    for (const { png, layout } of Object.values(sheets).filter(Boolean)) {
      if (!layout) {
        expect(said).not.toEqual([]);
        continue;
      }
      const { frame, ends, beats, hasDirections } = layout;
      expect(pngSize(png)).toEqual({
        width: frame.width * ends.length,
        height: frame.height * (hasDirections ? 8 : 1),
      });
      expect([...beats, ends.at(-1)]).toEqual(
        [...beats, ends.at(-1)].filter(Number.isFinite).sort((a, b) => a - b),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

/** Cuts Galmuri into the small files that the interface loads, and writes the CSS that names them. */
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

const SOURCE = new URL('../node_modules/galmuri/dist/', import.meta.url);
const TARGET = new URL('../src/ui/kit/fonts/', import.meta.url);

const FACES = ['Galmuri9', 'Galmuri11'];

/** The copyright, the licence and its address travel inside every file. */
const LICENCE_NAME_IDS = [0, 13, 14];

type Range = readonly [first: number, last: number];

const LATIN: Range[] = [
  [0x20, 0x7e],
  [0xa0, 0x17f],
  [0x2010, 0x2027],
  [0x2190, 0x2193],
  [0x2212, 0x2212],
  [0x221e, 0x221e],
  [0x25b2, 0x25cf],
  [0x2605, 0x2606],
];
const JAMO: Range = [0x3131, 0x318e];
const SYLLABLES: Range = [0xac00, 0xd7a3];

function lettersIn(ranges: readonly Range[]): string[] {
  return ranges.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset)),
  );
}

/** The 2,350 syllables of KS X 1001, which nearly all Korean text keeps to. */
function commonSyllables(): string[] {
  const leads = lettersIn([[0xb0, 0xc8]]).map((lead) => lead.charCodeAt(0));
  const trails = lettersIn([[0xa1, 0xfe]]).map((trail) => trail.charCodeAt(0));
  const bytes = leads.flatMap((lead) => trails.flatMap((trail) => [lead, trail]));
  return [...new TextDecoder('euc-kr').decode(Uint8Array.from(bytes))];
}

const common = new Set(commonSyllables());

/**
 * Where ranges overlap a browser tries the last face first, and goes on to an earlier one only for a letter
 * that it lacks. So the rare syllables are fetched only when one is shown.
 */
const PARTS = [
  {
    name: 'hangul-rare',
    ranges: [SYLLABLES],
    letters: lettersIn([SYLLABLES]).filter((syllable) => !common.has(syllable)),
  },
  { name: 'hangul', ranges: [JAMO, SYLLABLES], letters: [...lettersIn([JAMO]), ...common] },
  { name: 'latin', ranges: LATIN, letters: lettersIn(LATIN) },
];

function fontFace(face: string, file: string, ranges: readonly Range[]): string {
  const written = ranges.map(([first, last]) => `U+${first.toString(16)}-${last.toString(16)}`);
  return [
    '@font-face {',
    `  font-family: ${face};`,
    `  src: url("./${file}") format("woff2");`,
    '  font-display: swap;',
    `  unicode-range: ${written.join(', ')};`,
    '}\n',
  ].join('\n');
}

const rules = [
  '/*! Galmuri by Lee Minseo, under the SIL Open Font License 1.1. Made by `npm run fonts`. */\n',
];

for (const face of FACES) {
  const whole = await readFile(new URL(`${face}.ttf`, SOURCE));

  for (const { name, ranges, letters } of PARTS) {
    const file = `${face.toLowerCase()}-${name}.woff2`;
    const options = { targetFormat: 'woff2' as const, preserveNameIds: LICENCE_NAME_IDS };
    await writeFile(new URL(file, TARGET), await subsetFont(whole, letters.join(''), options));
    rules.push(fontFace(face, file, ranges));
  }
}

await writeFile(new URL('fonts.css', TARGET), rules.join('\n'));
await copyFile(new URL('LICENSE.txt', SOURCE), new URL('OFL.txt', TARGET));

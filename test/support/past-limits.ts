import { LIMITS } from '../../src/formats/limits.ts';
import type { Files } from './content.ts';
import { pngOf, rowOf, workbookOf, zipOf } from './readers.ts';

export interface PastLimit {
  name: string;
  files(): Files;
  refusal: RegExp;
}

const ALMOST_FULL = LIMITS.fileBytes - 100;

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const filledWith = (piece: string) => piece.repeat(Math.floor(ALMOST_FULL / piece.length));
const json = (text: string) => ({ 'monsters.json': text });
const csv = (text: string) => ({ 'monsters.csv': text });

/** A zip of empty space whose directory declares this size for each file. */
function zipDeclaring(size: number, files: number, realSize: number): Files {
  const zip = zipOf(Object.fromEntries(times(files, (index) => [`${index}.json`, new Uint8Array(realSize)])));
  const view = new DataView(zip.buffer, zip.byteOffset);

  for (let at = 0; at < zip.length - 4; at++) {
    if (view.getUint32(at, true) === 0x02014b50) view.setUint32(at + 24, size, true);
  }
  return { 'pack.zip': zip };
}

/** For each limit, input that is past it, and as costly as the other limits allow. */
export const PAST_LIMITS: PastLimit[] = [
  {
    name: 'a file over 16 MB',
    files: () => json(' '.repeat(LIMITS.fileBytes + 1)),
    refusal: /16\.1 MB, and the limit is 16 MB/,
  },
  { name: 'JSON nested 16 million deep', files: () => json(filledWith('[')), refusal: /limit of 64 levels/ },
  {
    name: 'a cell nested a million deep',
    files: () => csv(`id,skills\na,${'['.repeat(1e6)}`),
    refusal: /limit of 64 levels/,
  },
  {
    name: '20,001 monsters',
    files: () =>
      json(JSON.stringify(times(20_001, (index) => ({ id: `m${index}`, extends: 'goblin_scout' })))),
    refusal: /more monsters than the limit of 20,000/,
  },
  {
    name: '5 million empty objects',
    files: () => json(`[${filledWith('{},')}]`),
    refusal: /limit of 1,000,000 values/,
  },
  {
    name: 'a long list inherited 10,000 times',
    files: () =>
      json(
        JSON.stringify([
          { id: 'base', extends: 'goblin_scout', skills: times(100_000, () => 'tackle') },
          ...times(10_000, (index) => ({ id: `m${index}`, extends: 'base' })),
        ]),
      ),
    refusal: /limit of 2,000,000 values/,
  },
  {
    name: 'a picture 8,193 wide',
    files: () => ({ 'sprites/wide.png': pngOf(8193, 1) }),
    refusal: /limit of 8192 pixels/,
  },
  {
    name: 'a zip of 272 MB',
    files: () => zipDeclaring(LIMITS.fileBytes, 17, 1),
    refusal: /272 MB, and the limit is 256 MB/,
  },
  {
    name: 'a zip that hides its size',
    files: () => zipDeclaring(100, 1, 4 * LIMITS.fileBytes),
    refusal: /damaged/,
  },
  {
    name: 'a zipped file over 16 MB',
    files: () => zipDeclaring(LIMITS.fileBytes + 1, 1, 1),
    refusal: /limit is 16 MB/,
  },
  {
    name: 'a zip of 20,001 files',
    files: () => ({ 'pack.zip': zipOf(Object.fromEntries(times(20_001, (index) => [`${index}.txt`, '']))) }),
    refusal: /20,001 files, and the limit is 20,000/,
  },
  {
    name: 'a cell at XFD1048576',
    files: () => ({
      'monsters.xlsx': workbookOf({ Sheet1: rowOf('id') + rowOf('<c r="XFD1048576"><v>1</v></c>') }),
    }),
    refusal: /limit of 100,000 rows and 1,000 columns/,
  },
  {
    name: 'a CSV of 8 million rows',
    files: () => csv(`id\n${filledWith('a\n')}`),
    refusal: /limit of 100,000 rows/,
  },
  {
    name: 'a CSV of 16 million columns',
    files: () => csv(`id\n${filledWith(',')}a`),
    refusal: /1,000 columns/,
  },
  {
    name: 'a CSV of 8 million stray quotes',
    files: () => csv(`id\n${filledWith('"a')}`),
    refusal: /limit on values/,
  },
  {
    name: 'a list of 8 million in a cell',
    files: () => csv(`id,skills\na,${filledWith('a|')}`),
    refusal: /limit of 1,000,000 values/,
  },
];

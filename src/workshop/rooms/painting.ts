import type { Written } from '../../content/checks/conform-context.ts';
import { without } from '../../content/editing/library.ts';
import { isObject, isSame } from '../../content/editing/values.ts';
import { FLOOR_LETTER, ROCK_LETTER } from '../../content/schemas/rooms.ts';
import type { Cell } from '../../core/cell.ts';
import type { Size } from '../../core/grid.ts';

/** A room's picture as the draft has it, faults and all. */
export interface Painting {
  rows: string[];
  legend: Written[];
}

/** Rock, floor, or an entry of a legend without its letter. */
export type Brush = typeof ROCK_LETTER | typeof FLOOR_LETTER | Written;

/** None has a meaning of its own in JSON or in a spreadsheet's cell. There is one for each cell of the largest room. */
const SPARE_LETTERS = [
  ...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',
  ...Array.from({ length: 128 }, (_, index) => String.fromCodePoint(0x100 + index)),
];

export function paintingOf({ rows, legend }: Written): Painting {
  return {
    rows: Array.isArray(rows) ? rows.map(String) : [],
    legend: Array.isArray(legend) ? legend.filter(isObject) : [],
  };
}

export function sizeOf({ rows }: Painting): Size {
  return { width: Math.max(0, ...rows.map((row) => [...row].length)), height: rows.length };
}

/** Nothing for a letter that the legend lacks. */
export function brushOf({ legend }: Painting, letter: string): Brush | undefined {
  if (letter === ROCK_LETTER || letter === FLOOR_LETTER) return letter;

  const entry = legend.find((each) => String(each.letter) === letter);
  return entry && without(entry, 'letter');
}

/** The legend gains the brush if it is new, and loses the letter that is painted out of the picture. */
export function painted(painting: Painting, { x, y }: Cell, brush: Brush): Painting {
  const letters = painting.rows.map((row) => [...row]);
  const row = letters[y] ?? [];
  const old = row[x];
  const taken = [...letters.flat(), ...painting.legend.map((entry) => String(entry.letter))];

  const known =
    typeof brush === 'string' ? brush : taken.find((each) => isSame(brushOf(painting, each), brush));
  const letter = known ?? SPARE_LETTERS.find((each) => !taken.includes(each));
  if (letter === undefined || letter === old) return painting;

  while (row.length < x) row.push(ROCK_LETTER);
  row[x] = letter;

  const legend = painting.legend.filter(
    (entry) => String(entry.letter) !== old || letters.flat().includes(old),
  );
  if (!known && typeof brush !== 'string') legend.push({ letter, ...brush });
  return { rows: letters.map((each) => each.join('')), legend };
}

/** The right and bottom walls move, with their ways in. What they uncover is floor. */
export function resized(painting: Painting, { width, height }: Size): Painting {
  const fit = <T>(line: T[], length: number, filler: T): T[] =>
    Array.from({ length }, (_, at) => (at === length - 1 ? line.at(-1) : line.slice(0, -1)[at]) ?? filler);

  const inner = fit([ROCK_LETTER, ROCK_LETTER], width, FLOOR_LETTER);
  const rows = painting.rows.map((row, y) => {
    const isWall = y === 0 || y === painting.rows.length - 1;
    return fit([...row], width, isWall ? ROCK_LETTER : FLOOR_LETTER);
  });
  return { ...painting, rows: fit(rows, height, inner).map((row) => row.join('')) };
}

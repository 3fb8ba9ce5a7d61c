import type { Direction } from '../core/direction.ts';
import type { Size } from '../core/grid.ts';
import type { WrittenAnim } from './anim-data.ts';
import { FormatError } from './format-error.ts';

/** How a SpriteCollab sheet is cut into frames, and how they are timed. */
export interface SheetLayout {
  frame: Size;
  /** False when one row serves every direction. */
  hasDirections: boolean;
  /** The tick at which each column gives way to the next. */
  ends: readonly number[];
  /** The ticks at which a blow begins, rushes forward, hits, and is over. */
  beats: readonly [number, number, number, number];
}

const DIRECTION_ROWS = 8;

/** The diagonals lie between these. */
const ROWS: Record<Direction, number> = { south: 0, east: 2, north: 4, west: 6 };

const GUESSED_TICKS = 10;
const NARROWEST_GUESS = 8;
const WHOLE_NUMBER = /^\d{1,6}$/;

export function rowOf({ hasDirections }: SheetLayout, direction: Direction): number {
  return hasDirections ? ROWS[direction] : 0;
}

/** The animation loops. */
export function columnAt({ ends }: SheetLayout, tick: number): number {
  const within = tick % (ends.at(-1) ?? 1);
  return Math.max(
    0,
    ends.findIndex((end) => within < end),
  );
}

/** Fails if the XML's figures are no numbers, or do not fit the picture. */
export function describedLayout({ fields, durations }: WrittenAnim, sheet: Size): SheetLayout {
  const frame = {
    width: countIn(fields.get('framewidth'), 'FrameWidth'),
    height: countIn(fields.get('frameheight'), 'FrameHeight'),
  };
  const rows = sheet.height / frame.height;

  if (sheet.width !== frame.width * durations.length || (rows !== 1 && rows !== DIRECTION_ROWS)) {
    throw new FormatError(
      `The picture is ${sheet.width}x${sheet.height}, which is not 1 or ${DIRECTION_ROWS} rows of ` +
        `${durations.length} frames of ${frame.width}x${frame.height}.`,
    );
  }

  const ticks = durations.map((duration) => Math.max(1, countIn(duration, 'Duration')));
  return { frame, hasDirections: rows > 1, ...timed(ticks, fields) };
}

/** For a sheet that nothing describes: the most frames that it can be cut into with none empty and no figure cut. */
export function guessedLayout(sheet: Size, isPainted: (x: number, y: number) => boolean): SheetLayout {
  const { width, height } = sheet;
  const columnLines = linesOf(width, height, isPainted);
  const rowLines = linesOf(height, width, (y, x) => isPainted(x, y));

  let columns = Math.max(1, Math.floor(width / NARROWEST_GUESS));
  while (columns > 1 && !cutsCleanly(columnLines, columns)) columns--;

  const hasDirections = cutsCleanly(rowLines, DIRECTION_ROWS);
  const frame = { width: width / columns, height: hasDirections ? height / DIRECTION_ROWS : height };
  return { frame, hasDirections, ...timed(Array(columns).fill(GUESSED_TICKS), new Map()) };
}

function countIn(text: string | undefined, element: string): number {
  if (WHOLE_NUMBER.test(text ?? '')) return Number(text);
  throw new FormatError(`Its ${element} is ${text ? 'not a whole number' : 'missing'}.`);
}

/** A marked frame counts from 0, and its moment is that frame's end. */
function timed(ticks: readonly number[], fields: WrittenAnim['fields']): Pick<SheetLayout, 'ends' | 'beats'> {
  let total = 0;
  const ends = ticks.map((length) => {
    total += length;
    return total;
  });
  const endOf = (key: string) => (fields.get(key) ? ends[Number(fields.get(key))] : undefined);

  const hit = endOf('hitframe') ?? total / 2;
  const rush = Math.min(hit, endOf('rushframe') ?? hit / 2);
  return { ends, beats: [0, rush, hit, Math.max(hit, endOf('returnframe') ?? total)] };
}

interface Line {
  hasPaint: boolean;
  /** Some paint runs on into it from the line before. */
  isJoined: boolean;
}

function linesOf(count: number, length: number, isPainted: (line: number, along: number) => boolean): Line[] {
  const places = Array.from({ length }, (_, along) => along);

  return Array.from({ length: count }, (_, line) => ({
    hasPaint: places.some((along) => isPainted(line, along)),
    isJoined: line > 0 && places.some((along) => isPainted(line, along) && isPainted(line - 1, along)),
  }));
}

function cutsCleanly(lines: readonly Line[], pieces: number): boolean {
  const size = lines.length / pieces;
  if (!Number.isInteger(size)) return false;

  return Array.from({ length: pieces }, (_, piece) => lines.slice(piece * size, (piece + 1) * size)).every(
    (piece) => !piece[0]?.isJoined && piece.some(({ hasPaint }) => hasPaint),
  );
}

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
/** As shares of a figure's thickness. */
const SLIGHT_TOUCH = 1 / 12;
const WIDE_TOUCH = 1 / 2;
const ALIKE = 0.8;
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

/** A row or a column of pixels. */
interface Line {
  painted: number;
  /** How much of its paint runs on from the line before. */
  joined: number;
}

function linesOf(count: number, length: number, isPainted: (line: number, along: number) => boolean): Line[] {
  const places = Array.from({ length }, (_, along) => along);

  return Array.from({ length: count }, (_, line) => {
    const painted = places.filter((along) => isPainted(line, along));
    const joined = painted.filter((along) => line > 0 && isPainted(line - 1, along));
    return { painted: painted.length, joined: joined.length };
  });
}

function cutsCleanly(lines: readonly Line[], count: number): boolean {
  const size = lines.length / count;
  if (!Number.isInteger(size)) return false;

  const pieces = Array.from({ length: count }, (_, piece) => lines.slice(piece * size, (piece + 1) * size));
  return pieces.every(
    (piece, index) => thickestOf(piece) > 0 && standsApart(piece, pieces[index - 1] ?? piece),
  );
}

/** A tail may touch the next frame. A waist is as thin, but the two halves of one figure do not look alike. */
function standsApart(piece: readonly Line[], before: readonly Line[]): boolean {
  const touch = (piece[0]?.joined ?? 0) / Math.min(thickestOf(piece), thickestOf(before));
  return touch <= SLIGHT_TOUCH || (touch <= WIDE_TOUCH && likenessOf(piece, before) >= ALIKE);
}

function thickestOf(piece: readonly Line[]): number {
  return piece.reduce((most, { painted }) => Math.max(most, painted), 0);
}

/** From 0 to 1: how much of their paint two pieces have in the same lines. */
function likenessOf(piece: readonly Line[], other: readonly Line[]): number {
  const sumOf = (pick: (a: number, b: number) => number) =>
    piece.reduce((sum, { painted }, line) => sum + pick(painted, other[line]?.painted ?? 0), 0);
  return sumOf(Math.min) / sumOf(Math.max);
}

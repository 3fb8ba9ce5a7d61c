import type { Cell } from '../core/cell.ts';

/** A DTEF sheet is three blocks side by side, in this order. */
export const BLOCKS = ['wall', 'secondary', 'floor'] as const;

export type Block = (typeof BLOCKS)[number];

const BLOCK_COLUMNS = 6;
export const SHEET_COLUMNS = BLOCK_COLUMNS * BLOCKS.length;
export const SHEET_ROWS = 8;

const UNUSED = -1;

// biome-ignore format: laid out as the block is
const LAYOUT = [
   28, 124, 112,  20,  68,  80,
   31, 255, 241,  17,   0,  65,
    7, 199, 193,   5,  16, UNUSED,
  245,  95,  84,   4,  85,  64,
  125, 215,  69,  21,   1,  81,
  247, 223,  23, 209, 116,  92,
  253, 127,  29, 113, 197,  71,
   93, 117,  87, 213, 119, 221,
];

/** The 47 ways in which a tile can join its neighbours. */
export const MASKS: readonly number[] = LAYOUT.filter((mask) => mask !== UNUSED);

/** Clockwise from north, which is the order of a mask's bits. */
const NEIGHBOURS: readonly Cell[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

/** The mask of a tile, given which of the cells round it hold the same terrain. */
export function maskOf(isSame: (dx: number, dy: number) => boolean): number {
  return NEIGHBOURS.reduce((mask, { x, y }, bit) => {
    const isDiagonal = x !== 0 && y !== 0;
    const joined = isSame(x, y) && (!isDiagonal || (isSame(x, 0) && isSame(0, y)));
    return joined ? mask | (1 << bit) : mask;
  }, 0);
}

export function joins(mask: number, dx: number, dy: number): boolean {
  const bit = NEIGHBOURS.findIndex(({ x, y }) => x === dx && y === dy);
  return (mask & (1 << bit)) !== 0;
}

/** Where a tile lies in the sheet, counted row by row from 0. */
export function tileIndex(block: Block, mask: number): number {
  const place = LAYOUT.indexOf(mask);
  if (place < 0) throw new RangeError(`No DTEF tile has the mask ${mask}.`);

  const row = Math.floor(place / BLOCK_COLUMNS);
  return row * SHEET_COLUMNS + BLOCKS.indexOf(block) * BLOCK_COLUMNS + (place % BLOCK_COLUMNS);
}

/** A variant's tile, or that of the nearest earlier variant where it is blank or its file is absent. */
export function variantTile<Tile>(
  variants: readonly (readonly (Tile | undefined)[] | undefined)[],
  variant: number,
  index: number,
): Tile | undefined {
  for (let earlier = variant; earlier >= 0; earlier--) {
    const tile = variants[earlier]?.[index];
    if (tile !== undefined) return tile;
  }
  return undefined;
}

/** The side of a sheet's tiles, in pixels. */
export function tileSizeOf(width: number, height: number): number {
  const size = height / SHEET_ROWS;
  if (!Number.isInteger(size) || size < 1 || width !== size * SHEET_COLUMNS) {
    throw new RangeError(
      `A tileset is ${SHEET_COLUMNS} by ${SHEET_ROWS} square tiles, such as 432x192, but this is ${width}x${height}.`,
    );
  }
  return size;
}

export interface SheetFile {
  variant: number;
  /** Present for a frame of an animated overlay. */
  frame?: { layer: number; order: number; ticks: number };
}

const SHEET_NAME = /^tileset_([0-2])(?:_frame(\d+)_(\d+)\.(\d+))?\.png$/i;

/** What a file in a tileset's folder holds, by its name. Nothing for a file that is no sheet. */
export function sheetFileOf(name: string): SheetFile | undefined {
  const [, variant, layer, order, ticks] = SHEET_NAME.exec(name) ?? [];
  if (variant === undefined) return undefined;
  if (layer === undefined) return { variant: Number(variant) };

  const frame = { layer: Number(layer), order: Number(order), ticks: Math.max(1, Number(ticks)) };
  return { variant: Number(variant), frame };
}

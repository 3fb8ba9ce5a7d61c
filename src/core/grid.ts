import type { Cell } from './cell.ts';

export const WALL = 0;
export const FLOOR = 1;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Walls and floors, row by row. Off the map counts as wall. */
export interface Grid extends Size {
  readonly cells: Uint8Array;
}

export function solidGrid(width: number, height: number): Grid {
  return { width, height, cells: new Uint8Array(width * height) };
}

export function inBounds(size: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export function isFloor(grid: Grid, x: number, y: number): boolean {
  return inBounds(grid, x, y) && grid.cells[y * grid.width + x] === FLOOR;
}

/** Where a cell lies in any row-by-row list of this size. */
export function indexOf(size: Size, cell: Cell): number {
  return cell.y * size.width + cell.x;
}

/** `| 0` keeps x a small integer. Once V8 has seen one that is not, it boxes the x of every cell. */
export function cellAt(size: Size, index: number): Cell {
  return { x: (index % size.width) | 0, y: Math.floor(index / size.width) };
}

/** Reads a picture of a grid, in which "#" is wall and anything else is floor. */
export function gridFromRows(rows: readonly string[]): Grid {
  const width = rows[0]?.length ?? 0;
  const grid = solidGrid(width, rows.length);

  rows.forEach((row, y) => {
    if (row.length !== width) {
      throw new RangeError(`Row ${y + 1} has ${row.length} cells, but the first row has ${width}.`);
    }
    for (let x = 0; x < width; x++) grid.cells[y * width + x] = row[x] === '#' ? WALL : FLOOR;
  });
  return grid;
}

export function rowsOf(grid: Grid): string[] {
  return Array.from({ length: grid.height }, (_, y) => {
    const row = grid.cells.subarray(y * grid.width, (y + 1) * grid.width);
    return Array.from(row, (cell) => (cell === FLOOR ? '.' : '#')).join('');
  });
}

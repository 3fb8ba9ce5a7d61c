import type { Cell } from '../core/cell.ts';

/** A block of cells. `x` and `y` are its top left one. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function contains(rect: Rect, { x, y }: Cell): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Sets a whole block in a row-by-row list whose rows are `rowLength` long. */
export function fillRect(cells: Uint8Array, rowLength: number, rect: Rect, value: number): void {
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    const first = y * rowLength + rect.x;
    cells.fill(value, first, first + rect.width);
  }
}

/** How many cells a cell lies outside a block, across and down together. */
export function distanceFrom(rect: Rect, { x, y }: Cell): number {
  const across = Math.max(0, rect.x - x, x - (rect.x + rect.width - 1));
  const down = Math.max(0, rect.y - y, y - (rect.y + rect.height - 1));
  return across + down;
}

/** Row by row. */
export function cellsOf({ x, y, width, height }: Rect): Cell[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

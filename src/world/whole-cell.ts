import type { Cell } from '../core/cell.ts';

/** Guards the library's doors: a position in pixels, or between cells, would give a wrong answer quietly. */
export function requireWholeCell(name: string, cell: Cell): void {
  if (Number.isInteger(cell?.x) && Number.isInteger(cell?.y)) return;

  throw new RangeError(`"${name}" must be a cell with whole x and y, but it is ${JSON.stringify(cell)}.`);
}

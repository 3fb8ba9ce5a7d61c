import { type Cell, sameCell } from '../../core/cell.ts';
import type { Floor } from '../run.ts';

export function isStairs({ exit, branches }: Floor, cell: Cell): boolean {
  return sameCell(exit, cell) || branches.some((branch) => sameCell(branch, cell));
}

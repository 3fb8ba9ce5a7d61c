import type { Cell } from '../core/cell.ts';
import { type Grid, isFloor } from '../core/grid.ts';
import { type Blocked, DistanceField } from './distances.ts';
import { requireWholeCell } from './whole-cell.ts';

/**
 * Finds shortest ways over one grid, reusing its buffers. The search is breadth-first: in a maze the crow's
 * flight says so little that A* visits nearly as many cells, and pays for a heap besides.
 */
export class Pathfinder {
  private readonly grid: Grid;
  private readonly field: DistanceField;

  constructor(grid: Grid) {
    this.grid = grid;
    this.field = new DistanceField(grid);
  }

  /** The cells from `from` to `to`, both included, or null. Neither end counts as blocked. */
  path(from: Cell, to: Cell, blocked?: Blocked, mostSteps?: number): Cell[] | null {
    if (!isFloor(this.grid, from.x, from.y)) return null;

    return this.field.measureUntil(to, from, blocked, mostSteps).pathToOrigin(from);
  }
}

/** A shortest way in steps north, east, south and west: its cells, both ends included, or null. */
export function findPath(grid: Grid, from: Cell, to: Cell): Cell[] | null {
  requireWholeCell('from', from);
  requireWholeCell('to', to);

  return new Pathfinder(grid).path(from, to);
}

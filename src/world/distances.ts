import type { Cell } from '../core/cell.ts';
import { ahead, DIRECTIONS, type Direction } from '../core/direction.ts';
import { cellAt, FLOOR, type Grid, inBounds, indexOf, isFloor } from '../core/grid.ts';

/** Says which floor cells cannot be walked through, by row-by-row index. */
export type Blocked = (index: number) => boolean;

const NO_GOAL = -1;

/**
 * Steps from one cell to all the others, by breadth-first search. Noise spreads the same way.
 * Keep one and measure again and again: a measure costs only the cells that it reaches.
 */
export class DistanceField {
  private readonly grid: Grid;
  /** How many cells lie on the way to the origin, both ends included. 0 for a cell not reached. */
  private readonly lengths: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  private count = 0;

  constructor(grid: Grid) {
    const area = grid.cells.length;
    // Allocating is the dearest part of a one-off search, so the three lists share one block.
    const block = new Int32Array(3 * area);

    this.grid = grid;
    this.lengths = block.subarray(0, area);
    this.cameFrom = block.subarray(area, 2 * area);
    this.queue = block.subarray(2 * area);
  }

  /** Forgets the last measure, and reads the grid afresh. Nothing is reached from inside a wall. */
  measureFrom(origin: Cell, limit = Number.POSITIVE_INFINITY): this {
    this.spread(origin, limit, NO_GOAL, undefined);
    return this;
  }

  /** Measures no farther than it must to reach `goal`. Neither end counts as blocked. */
  measureUntil(origin: Cell, goal: Cell, blocked?: Blocked): this {
    this.spread(origin, Number.POSITIVE_INFINITY, indexOf(this.grid, goal), blocked);
    return this;
  }

  /** Infinity for a wall, or a cell that is off the map, cut off or past the limit. */
  stepsTo(cell: Cell): number {
    const length = inBounds(this.grid, cell.x, cell.y) ? this.lengths[indexOf(this.grid, cell)] : 0;
    return length ? length - 1 : Number.POSITIVE_INFINITY;
  }

  /** The first step of a shortest way to the origin. There is none from the origin itself. */
  towardOrigin(cell: Cell): Direction | undefined {
    const steps = this.stepsTo(cell);
    if (steps === Number.POSITIVE_INFINITY) return undefined;

    return DIRECTIONS.find((direction) => this.stepsTo(ahead(cell, direction)) < steps);
  }

  /** A shortest way from a cell to the origin, both included, or null if the cell was not reached. */
  pathToOrigin(from: Cell): Cell[] | null {
    const steps = this.stepsTo(from);
    if (steps === Number.POSITIVE_INFINITY) return null;

    const path = new Array<Cell>(steps + 1);
    let index = indexOf(this.grid, from);

    for (let step = 0; step <= steps; step++) {
      path[step] = cellAt(this.grid, index);
      index = this.cameFrom[index] as number;
    }
    return path;
  }

  /** Row-by-row indices, nearest first. The next measure overwrites them. */
  reached(): ArrayLike<number> & Iterable<number> {
    return this.queue.subarray(0, this.count);
  }

  private spread(origin: Cell, limit: number, goal: number, blocked: Blocked | undefined): void {
    this.forget();
    if (!isFloor(this.grid, origin.x, origin.y) || limit < 0) return;

    const { lengths, queue } = this;
    const { cells, width } = this.grid;
    const first = indexOf(this.grid, origin);
    this.reach(first, first, 1);

    const enter = (index: number, from: number, steps: number) => {
      if (cells[index] !== FLOOR || lengths[index] !== 0) return;
      if (blocked === undefined || index === goal || !blocked(index)) this.reach(index, from, steps + 1);
    };

    for (let next = 0; next < this.count; next++) {
      const here = queue[next] as number;
      const stepsBeyond = lengths[here] as number;
      if (here === goal || stepsBeyond > limit) return;

      const x = here % width;
      if (here >= width) enter(here - width, here, stepsBeyond);
      if (x < width - 1) enter(here + 1, here, stepsBeyond);
      if (here < cells.length - width) enter(here + width, here, stepsBeyond);
      if (x > 0) enter(here - 1, here, stepsBeyond);
    }
  }

  private reach(index: number, from: number, length: number): void {
    this.lengths[index] = length;
    this.cameFrom[index] = from;
    this.queue[this.count++] = index;
  }

  private forget(): void {
    for (let rank = 0; rank < this.count; rank++) this.lengths[this.queue[rank] as number] = 0;
    this.count = 0;
  }
}

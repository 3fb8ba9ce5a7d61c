import type { Cell } from '../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, OFFSETS } from '../core/direction.ts';
import { cellAt, type Grid, indexOf, isFloor } from '../core/grid.ts';

/** Says which floor cells cannot be walked through, by row-by-row index. */
export type Blocked = (index: number) => boolean;

const NO_GOAL = -1;
const LAST_BIT = 31;
/** Wiping a whole list is about so many times quicker, cell for cell, than picking cells out of it. */
const FILL_SPEED = 16;

/**
 * Steps from one cell to all the others, by breadth-first search. Noise spreads the same way.
 * Keep one and measure again and again: a measure costs only the cells that it reaches.
 */
export class DistanceField {
  private readonly grid: Grid;
  /** The change of index for a step in each of `DIRECTIONS`. */
  private readonly strides: number[];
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
    this.strides = DIRECTIONS.map((direction) => indexOf(grid, OFFSETS[direction]));
    this.lengths = block.subarray(0, area);
    this.cameFrom = block.subarray(area, 2 * area);
    this.queue = block.subarray(2 * area);
  }

  /** Forgets the last measure, and reads the grid afresh. Nothing is reached from inside a wall. */
  measureFrom(origin: Cell, limit = Number.POSITIVE_INFINITY, blocked?: Blocked): this {
    this.spread(origin, limit, NO_GOAL, blocked);
    return this;
  }

  /** Measures no farther than it must to reach `goal`. Neither end counts as blocked. */
  measureUntil(origin: Cell, goal: Cell, blocked?: Blocked, limit = Number.POSITIVE_INFINITY): this {
    this.spread(origin, limit, indexOf(this.grid, goal), blocked);
    return this;
  }

  /** Infinity for a wall, or a cell that is off the map, cut off or past the limit. */
  stepsTo({ x, y }: Cell): number {
    const { width, height } = this.grid;
    const length = x >= 0 && y >= 0 && x < width && y < height ? this.lengths[y * width + x] : 0;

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

    const { width } = this.grid;
    const path = new Array<Cell>(steps + 1);
    let index = indexOf(this.grid, from);

    for (let step = 0; step <= steps; step++) {
      // Not `cellAt`: V8 learns that its cells live long, and then allocates these ten times more slowly.
      const y = (index / width) | 0;
      path[step] = { x: index - y * width, y };
      index = this.cameFrom[index] as number;
    }
    return path;
  }

  /** Row-by-row indices, nearest first. The next measure overwrites them. */
  reached(): ArrayLike<number> & Iterable<number> {
    return this.queue.subarray(0, this.count);
  }

  /** The same as `reached`, in a list to keep. */
  reachedIndices(): number[] {
    const indices: number[] = [];
    for (let rank = 0; rank < this.count; rank++) indices.push(this.queue[rank] as number);
    return indices;
  }

  /** Nearest first. */
  reachedCells(): Cell[] {
    return this.reachedIndices().map((index) => cellAt(this.grid, index));
  }

  private spread(origin: Cell, limit: number, goal: number, blocked: Blocked | undefined): void {
    this.forget();
    if (!isFloor(this.grid, origin.x, origin.y) || limit < 0) return;

    const { lengths, cameFrom, queue, strides } = this;
    const { cells, width } = this.grid;
    const first = indexOf(this.grid, origin);
    let count = 0;
    queue[count++] = first;
    lengths[first] = 1;

    for (let next = 0; next < count; next++) {
      const here = queue[next] as number;
      const stepsBeyond = lengths[here] as number;
      if (here === goal || stepsBeyond > limit) break;

      for (let ways = newWays(cells, lengths, width, here); ways !== 0; ways &= ways - 1) {
        const beyond = here + (strides[lowestBit(ways)] as number);
        if (blocked !== undefined && beyond !== goal && blocked(beyond)) continue;

        lengths[beyond] = stepsBeyond + 1;
        cameFrom[beyond] = here;
        queue[count++] = beyond;
      }
    }
    this.count = count;
  }

  private forget(): void {
    const { lengths, queue, count } = this;

    if (count * FILL_SPEED > lengths.length) lengths.fill(0);
    else for (let rank = 0; rank < count; rank++) lengths[queue[rank] as number] = 0;
    this.count = 0;
  }
}

/**
 * The ways from a cell onto floor that has not been reached, as one bit for each of `DIRECTIONS`.
 * A processor cannot guess a maze's walls, so arithmetic here is nearly twice as fast as an `if` for each.
 */
function newWays(cells: Uint8Array, lengths: Int32Array, width: number, here: number): number {
  const x = here % width;
  let ways = 0;

  if (here >= width) ways |= newFloorBit(cells, lengths, here - width);
  if (x < width - 1) ways |= newFloorBit(cells, lengths, here + 1) << 1;
  if (here < cells.length - width) ways |= newFloorBit(cells, lengths, here + width) << 2;
  if (x > 0) ways |= newFloorBit(cells, lengths, here - 1) << 3;
  return ways;
}

/** Floor is 1, and only a length of 0 goes negative when 1 is taken from it. */
function newFloorBit(cells: Uint8Array, lengths: Int32Array, index: number): number {
  return (cells[index] as number) & (((lengths[index] as number) - 1) >>> LAST_BIT);
}

function lowestBit(bits: number): number {
  return LAST_BIT - Math.clz32(bits & -bits);
}

import type { Cell } from '../core/cell.ts';
import { type Direction, OFFSETS } from '../core/direction.ts';
import { FLOOR, type Grid, inBounds, indexOf } from '../core/grid.ts';
import { requireWholeCell } from './whole-cell.ts';

/** What can be seen from one cell. */
export interface Fov {
  /** The row-by-row index of every cell in sight, walls included, each once. */
  readonly cells: readonly number[];
  has(x: number, y: number): boolean;
}

/** Every sweep gathers its cells here and copies them out, which costs less than growing a new list. */
const seen: number[] = [];

/**
 * Symmetric shadowcasting, by Albert Ford's rules: of two floor cells, each sees the other or neither does.
 * Sight reaches cells with dx² + dy² ≤ range² + range, and costs the same on a floor of any size.
 */
export function computeFov(grid: Grid, origin: Cell, range: number): Fov {
  requireWholeCell('origin', origin);
  if (!(typeof range === 'number' && range >= 0)) {
    throw new RangeError(`The range of sight must be a number, 0 or more, but it is ${range}.`);
  }
  if (!inBounds(grid, origin.x, origin.y)) return new CellsInSight(grid, []);

  const { cells, width, height } = grid;
  const centre = indexOf(grid, origin);
  const reachSquared = range * range + range;

  const north = origin.y;
  const east = width - 1 - origin.x;
  const south = height - 1 - origin.y;
  const west = origin.x;
  const sweep = { cells, centre, reachSquared, forward: 0, across: 0, rows: 0, toLeft: 0, toRight: 0 };

  seen[0] = centre;
  let count = 1;
  count = scanQuarter(sweep, -width, 1, north, west, east, count);
  count = scanQuarter(sweep, 1, width, east, north, south, count);
  count = scanQuarter(sweep, width, -1, south, east, west, count);
  count = scanQuarter(sweep, -1, -width, west, south, north, count);

  return new CellsInSight(grid, seen.slice(0, count));
}

/** Whether `to` lies in the 120° that someone at `from` faces. The tangent of 60°, squared, is 3. */
export function inCone(from: Cell, facing: Direction, to: Cell): boolean {
  const forward = OFFSETS[facing];
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = dx * forward.x + dy * forward.y;
  const aside = dy * forward.x - dx * forward.y;

  return along >= 0 && aside * aside <= 3 * along * along;
}

/** The view one way from the centre. Its columns count from left to right, with 0 straight ahead. */
interface Sweep {
  cells: Uint8Array;
  centre: number;
  reachSquared: number;
  /** The change of index for one row farther out, and for one column farther right. */
  forward: number;
  across: number;
  /** How many cells of the map lie ahead, and to each side. */
  rows: number;
  toLeft: number;
  toRight: number;
}

/** One sweep serves all four quarters, since making an object for each is a good part of the time in a maze. */
function scanQuarter(
  sweep: Sweep,
  forward: number,
  across: number,
  rows: number,
  toLeft: number,
  toRight: number,
  count: number,
): number {
  const { cells, centre, reachSquared } = sweep;
  const middle = centre + forward;
  const isWhole = rows > 0 && toLeft > 0 && toRight > 0 && reachSquared >= 2;

  // In a maze about half of all quarters end at three walls, which need no wedge worked out.
  if (
    isWhole &&
    cells[middle] !== FLOOR &&
    cells[middle - across] !== FLOOR &&
    cells[middle + across] !== FLOOR
  ) {
    seen[count] = middle - across;
    seen[count + 1] = middle;
    return count + 2;
  }
  sweep.forward = forward;
  sweep.across = across;
  sweep.rows = rows;
  sweep.toLeft = toLeft;
  sweep.toRight = toRight;
  return scan(sweep, count, 1, -1, 1, 1, 1);
}

/**
 * Lights one wedge of a quarter, row after row from `depth` outward.
 * The wedge's edges are exact fractions, columns over rows: `left / leftRun` and `right / rightRun`.
 * `count` is how much of `seen` is filled. It gives the new count.
 */
function scan(
  sweep: Sweep,
  count: number,
  depth: number,
  left: number,
  leftRun: number,
  right: number,
  rightRun: number,
): number {
  const { cells, centre, reachSquared, forward, across, rows, toLeft, toRight } = sweep;

  for (; depth <= rows && depth * depth <= reachSquared; depth++) {
    // An edge that passes exactly between two cells takes the inner one.
    const first = Math.max(0 - toLeft, columnAt(depth, left, leftRun));
    const last = Math.min(toRight, 0 - columnAt(depth, 0 - right, rightRun));
    const middle = centre + depth * forward;
    const roomAside = reachSquared - depth * depth;
    let afterFloor = false;

    for (let column = first; column <= last; column++) {
      // With `*`, 0 times a negative is -0, and V8 would then keep every index as a fraction.
      const index = middle + Math.imul(column, across);
      // The right-hand diagonal is the next quarter's left-hand one, and is listed there.
      const listed = column < depth && column * column <= roomAside;

      if (cells[index] === FLOOR) {
        // Any light on a wall shows it, but a floor's centre must be lit: that is what makes sight mutual.
        if (listed && column * leftRun >= depth * left && column * rightRun <= depth * right)
          seen[count++] = index;
        if (!afterFloor && column > first) {
          left = 2 * column - 1;
          leftRun = 2 * depth;
        }
        afterFloor = true;
      } else {
        if (listed) seen[count++] = index;
        if (afterFloor && column === last) {
          // Nothing more of the row is lit, so the wedge itself narrows and goes on. A corridor is all such rows.
          right = 2 * column - 1;
          rightRun = 2 * depth;
          break;
        }
        if (afterFloor) count = scan(sweep, count, depth + 1, left, leftRun, 2 * column - 1, 2 * depth);
        afterFloor = false;
      }
    }
    if (!afterFloor) break;
  }
  return count;
}

/** Where an edge crosses a row, with halves rounded up. Adding `depth` lets truncation serve as rounding down. */
function columnAt(depth: number, rise: number, run: number): number {
  return (((2 * depth * (rise + run) + run) / (2 * run)) | 0) - depth;
}

class CellsInSight implements Fov {
  readonly cells: readonly number[];
  private readonly grid: Grid;
  /** Made on the first question, since many callers only walk the list. */
  private lookup: Set<number> | undefined;

  constructor(grid: Grid, cells: number[]) {
    this.grid = grid;
    this.cells = cells;
  }

  has(x: number, y: number): boolean {
    this.lookup ??= new Set(this.cells);
    return inBounds(this.grid, x, y) && this.lookup.has(y * this.grid.width + x);
  }
}

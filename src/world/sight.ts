import type { Cell } from '../core/cell.ts';
import { DIRECTIONS, type Direction, OFFSETS } from '../core/direction.ts';
import { FLOOR, type Grid, inBounds, indexOf } from '../core/grid.ts';
import { requireWholeCell } from './whole-cell.ts';

/** What can be seen from one cell. */
export interface Fov {
  /** The row-by-row index of every cell in sight, walls included, each once. */
  readonly cells: readonly number[];
  has(x: number, y: number): boolean;
}

const QUARTERS = DIRECTIONS.map((direction) => OFFSETS[direction]);

/**
 * Symmetric shadowcasting, by Albert Ford's rules: of two floor cells, each sees the other or neither does.
 * Sight reaches cells with dx² + dy² ≤ range² + range, and costs the same on a floor of any size.
 */
export function computeFov(grid: Grid, origin: Cell, range: number): Fov {
  requireWholeCell('origin', origin);
  if (!(typeof range === 'number' && range >= 0)) {
    throw new RangeError(`The range of sight must be a number, 0 or more, but it is ${range}.`);
  }

  const cells: number[] = [];
  if (inBounds(grid, origin.x, origin.y)) {
    const sweep = { grid, x: origin.x, y: origin.y, reachSquared: range * range + range, cells };
    cells.push(indexOf(grid, origin));
    for (const forward of QUARTERS) scan(sweep, forward, 1, -1, 1, 1, 1);
  }
  return new CellsInSight(grid, cells);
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

interface Sweep extends Cell {
  grid: Grid;
  reachSquared: number;
  cells: number[];
}

/**
 * Lights one wedge of a quarter, row after row from `depth` outward. Columns count from left to right, 0 in
 * the middle. The wedge's edges are exact fractions, columns over rows: `left / leftRun`, `right / rightRun`.
 */
function scan(
  sweep: Sweep,
  forward: Cell,
  depth: number,
  left: number,
  leftRun: number,
  right: number,
  rightRun: number,
): void {
  const { grid, reachSquared, cells } = sweep;

  for (; depth * depth <= reachSquared; depth++) {
    // An edge that passes exactly between two cells takes the inner one.
    const firstColumn = Math.floor((2 * depth * left + leftRun) / (2 * leftRun)) | 0;
    const lastColumn = Math.ceil((2 * depth * right - rightRun) / (2 * rightRun)) | 0;
    let afterFloor = false;

    for (let column = firstColumn; column <= lastColumn; column++) {
      const x = (sweep.x + depth * forward.x - column * forward.y) | 0;
      const y = (sweep.y + depth * forward.y + column * forward.x) | 0;
      const onMap = inBounds(grid, x, y);
      const open = onMap && grid.cells[y * grid.width + x] === FLOOR;

      // Any light on a wall shows it, but a floor's centre must be lit: that is what makes sight mutual.
      const lit = !open || (column * leftRun >= depth * left && column * rightRun <= depth * right);
      // The right-hand diagonal is the next quarter's left-hand one, and is listed there.
      if (lit && onMap && column < depth && depth * depth + column * column <= reachSquared) {
        cells.push(y * grid.width + x);
      }

      if (open && !afterFloor && column > firstColumn) {
        left = 2 * column - 1;
        leftRun = 2 * depth;
      } else if (!open && afterFloor) {
        scan(sweep, forward, depth + 1, left, leftRun, 2 * column - 1, 2 * depth);
      }
      afterFloor = open;
    }
    if (!afterFloor) return;
  }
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

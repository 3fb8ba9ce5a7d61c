import { cellAt, type Grid } from '../core/grid.ts';
import { computeFov } from './sight.ts';

/** A table that grew past this many views of one range is begun again, so that a vast floor costs no more. */
const MOST_VIEWS = 4096;

/** What can be seen from each cell of one grid. Walls seldom change, so each view is worked out once. */
export class Views {
  private readonly grid: Grid;
  private readonly byRange = new Map<number, Map<number, readonly number[]>>();

  constructor(grid: Grid) {
    this.grid = grid;
  }

  /** The cells of `computeFov`, from the cell with this index. */
  from(index: number, range: number): readonly number[] {
    return this.byRange.get(range)?.get(index) ?? this.add(index, range);
  }

  /** For when the grid has changed. */
  forget(): void {
    this.byRange.clear();
  }

  private add(index: number, range: number): readonly number[] {
    const { cells } = computeFov(this.grid, cellAt(this.grid, index), range);
    const known = this.byRange.get(range);

    this.byRange.set(range, (known && known.size < MOST_VIEWS ? known : new Map()).set(index, cells));
    return cells;
  }
}

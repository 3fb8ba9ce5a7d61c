import type { Cell } from '../src/core/cell.ts';
import { cellAt, FLOOR, type Grid } from '../src/core/grid.ts';
import { Random } from '../src/core/random.ts';
import { generateMaze } from '../src/world/maze.ts';
import { inputFor } from './harness.ts';

export interface Trip {
  from: Cell;
  to: Cell;
}

export function benchMaze(side: number): Grid {
  return generateMaze({ seed: 'bench', width: side, height: side }).grid;
}

export function randomFloorCells(grid: Grid, count: number, stream: string): Cell[] {
  const floor = [...grid.cells.keys()].filter((index) => grid.cells[index] === FLOOR);

  return Random.stream('bench', stream)
    .shuffled(floor)
    .slice(0, count)
    .map((index) => cellAt(grid, index));
}

export function randomTrips(grid: Grid, count: number, goalCount = count): Trip[] {
  const goals = randomFloorCells(grid, goalCount, 'to');
  return randomFloorCells(grid, count, 'from').map((from, turn) => ({ from, to: inputFor(goals, turn) }));
}

/** A race means nothing unless both sides find ways of the same length. */
export function requireSameSteps(count: number, ours: (turn: number) => number, theirs: typeof ours): void {
  for (let turn = 0; turn < count; turn++) {
    if (ours(turn) !== theirs(turn)) {
      throw new Error(`Trip ${turn} takes us ${ours(turn)} steps, but the peer ${theirs(turn)}.`);
    }
  }
}

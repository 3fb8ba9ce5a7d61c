import FlatQueue from 'flatqueue';
import type { Cell } from '../core/cell.ts';
import { DIRECTIONS, OFFSETS } from '../core/direction.ts';
import { cellAt, FLOOR, type Grid, indexOf } from '../core/grid.ts';

/**
 * The cheapest way over a walled grid, both ends included, or null. Entering a cell costs one step and its toll,
 * which may be Infinity.
 */
export function cheapestPath(
  grid: Grid,
  from: Cell,
  to: Cell,
  tollOf: (index: number) => number,
): Cell[] | null {
  const strides = DIRECTIONS.map((direction) => indexOf(grid, OFFSETS[direction]));
  const [start, goal] = [indexOf(grid, from), indexOf(grid, to)];
  const reached = new Map([[start, { cost: 0, cameFrom: start }]]);
  const queue = new FlatQueue<number>();

  for (let here: number | undefined = start; here !== goal; here = queue.pop()) {
    if (here === undefined) return null;

    for (const stride of strides) {
      const next = here + stride;
      if (grid.cells[next] !== FLOOR) continue;

      const cost = (reached.get(here)?.cost ?? 0) + 1 + (next === goal ? 0 : tollOf(next));
      if (cost >= (reached.get(next)?.cost ?? Number.POSITIVE_INFINITY)) continue;

      reached.set(next, { cost, cameFrom: here });
      queue.push(next, cost);
    }
  }

  const backward = [goal];
  for (let index = goal; index !== start; backward.push(index)) index = reached.get(index)?.cameFrom ?? start;
  return backward.reverse().map((index) => cellAt(grid, index));
}

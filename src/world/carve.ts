import { FLOOR, type Grid, solidGrid, WALL } from '../core/grid.ts';
import type { Random } from '../core/random.ts';

// Cells whose x and y are both odd are "rooms". Between two rooms lies one cell, a wall or a passage.
// Every draw here shapes the maze that a seed gives, which is a promise: keep their order.

/** A perfect maze, by depth-first backtracking from the top left: one way between any two cells. */
export function carveMaze(width: number, height: number, random: Random): Grid {
  const grid = solidGrid(width, height);
  const { cells } = grid;
  const ways = new Int32Array(4);
  const trail = [width + 1];
  cells[width + 1] = FLOOR;

  while (trail.length > 0) {
    const room = trail[trail.length - 1] as number;
    const count = findWalls(grid, room, 2, ways);
    if (count === 0) {
      trail.pop();
      continue;
    }

    const way = ways[count === 1 ? 0 : random.below(count)] as number;
    cells[room + way] = FLOOR;
    cells[room + 2 * way] = FLOOR;
    trail.push(room + 2 * way);
  }
  return grid;
}

/** Opens that share of the dead ends into loops, each through a random inner wall. */
export function removeDeadEnds(grid: Grid, rate: number, random: Random): void {
  if (rate === 0) return;

  const deadEnds = findDeadEnds(grid);
  const ways = new Int32Array(4);
  let remaining = Math.round(deadEnds.length * rate);

  for (const room of random.shuffled(deadEnds)) {
    if (remaining <= 0) return;
    if (!isDeadEnd(grid, room)) continue;

    const way = ways[random.below(findWalls(grid, room, 1, ways))] as number;
    // One opening cures two dead ends that lie back to back.
    remaining -= isDeadEnd(grid, room + 2 * way) ? 2 : 1;
    grid.cells[room + way] = FLOOR;
  }
}

/**
 * Counts the ways from a room to another room that have wall `reach` cells along,
 * and writes each one's change of index into `ways`.
 */
function findWalls({ cells, width }: Grid, room: number, reach: number, ways: Int32Array): number {
  const x = room % width;
  let count = 0;

  if (room > 2 * width && cells[room - reach * width] === WALL) ways[count++] = -width;
  if (x < width - 2 && cells[room + reach] === WALL) ways[count++] = 1;
  if (room < cells.length - 2 * width && cells[room + reach * width] === WALL) ways[count++] = width;
  if (x > 1 && cells[room - reach] === WALL) ways[count++] = -1;
  return count;
}

function findDeadEnds(grid: Grid): number[] {
  const deadEnds: number[] = [];

  for (let y = 1; y < grid.height; y += 2) {
    for (let room = y * grid.width + 1; room < (y + 1) * grid.width; room += 2) {
      if (isDeadEnd(grid, room)) deadEnds.push(room);
    }
  }
  return deadEnds;
}

function isDeadEnd({ cells, width }: Grid, room: number): boolean {
  const across = Number(cells[room - 1] === FLOOR) + Number(cells[room + 1] === FLOOR);
  const down = Number(cells[room - width] === FLOOR) + Number(cells[room + width] === FLOOR);
  return across + down === 1;
}

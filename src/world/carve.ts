import { ahead, DIRECTIONS, OFFSETS } from '../core/direction.ts';
import { cellAt, FLOOR, type Grid, inBounds, indexOf, solidGrid, WALL } from '../core/grid.ts';
import type { Random } from '../core/random.ts';

// Cells whose x and y are both odd are "rooms". Between two rooms lies one cell, a wall or a passage.
// Every draw here shapes the maze that a seed gives, which is a promise: keep their order.

/** A perfect maze, by depth-first backtracking from the top left: one way between any two cells. */
export function carveMaze(width: number, height: number, random: Random): Grid {
  const grid = solidGrid(width, height);
  const { cells } = grid;
  const unvisited = markRooms(grid);
  const ways = [0, 0, 0, 0];
  // Only a room that had ways to spare is worth going back to. A list that grew would be a tenth slower.
  const forks = new Int32Array(Math.ceil(cells.length / 4));
  let depth = 0;
  let room = width + 1;
  cells[room] = FLOOR;

  while (true) {
    const mark = room + width;
    unvisited[mark] = 0;

    // Each way is written down, and kept only if its room is unvisited. An `if` here would halve the speed.
    let count = 0;
    ways[count] = -width;
    count += unvisited[mark - 2 * width] as number;
    ways[count] = 1;
    count += unvisited[mark + 2] as number;
    ways[count] = width;
    count += unvisited[mark + 2 * width] as number;
    ways[count] = -1;
    count += unvisited[mark - 2] as number;

    if (count === 0) {
      if (depth === 0) return grid;
      room = forks[--depth] as number;
      continue;
    }

    let way = ways[0] as number;
    if (count > 1) {
      forks[depth++] = room;
      way = ways[random.below(count)] as number;
    }
    cells[room + way] = FLOOR;
    room += 2 * way;
    cells[room] = FLOOR;
  }
}

/** 1 for each room, with a spare row above and below, so that looking two cells along never leaves the list. */
function markRooms({ width, height }: Grid): Uint8Array {
  const rooms = new Uint8Array(width * (height + 2));

  for (let y = 1; y < height; y += 2) {
    for (let x = 1; x < width; x += 2) rooms[(y + 1) * width + x] = 1;
  }
  return rooms;
}

/** Opens that share of the dead ends into loops, each through a random inner wall. */
export function removeDeadEnds(grid: Grid, rate: number, random: Random): void {
  if (rate === 0) return;

  const deadEnds = findDeadEnds(grid);
  let remaining = Math.round(deadEnds.length * rate);

  for (const room of random.shuffled(deadEnds)) {
    if (remaining <= 0) return;
    if (!isDeadEnd(grid, room)) continue;

    const way = random.pick(innerWalls(grid, room)) as number;
    // One opening cures two dead ends that lie back to back.
    remaining -= isDeadEnd(grid, room + 2 * way) ? 2 : 1;
    grid.cells[room + way] = FLOOR;
  }
}

/** The walls between a room and the rooms beside it, each as a change of index. */
function innerWalls(grid: Grid, room: number): number[] {
  const cell = cellAt(grid, room);

  return DIRECTIONS.filter((direction) => {
    const beyond = ahead(cell, direction, 2);
    return inBounds(grid, beyond.x, beyond.y);
  })
    .map((direction) => indexOf(grid, OFFSETS[direction]))
    .filter((way) => grid.cells[room + way] === WALL);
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

// Mending a maze that rooms have been cut into. Its corridors meet at cells whose x and y are both odd.
import { type Cell, sameCell } from '../../core/cell.ts';
import { ahead } from '../../core/direction.ts';
import { cellAt, FLOOR, type Grid, indexOf, WALL } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { openWays } from '../areas.ts';
import { DistanceField } from '../distances.ts';

/** What a cell belongs to, in a row-by-row list. A room's walls are its own. */
export const ZONES = { corridor: 0, room: 1, arena: 2 } as const;

/** A dead end is worth a prize from this many steps, and is cut back to that many. */
const SHORTEST_DETOUR = 4;
const LONGEST_DETOUR = 8;

/** Opens as few walls as will join the corridors, so that there is a way round a room wherever there can be. */
export function joinCorridors(grid: Grid, zones: Uint8Array, random: Random): void {
  const { width, height, cells } = grid;
  const parents = new Int32Array(cells.length).map((_, index) => index);
  const rootOf = (index: number): number => {
    let at = index;
    while (parents[at] !== at) at = parents[at] as number;
    parents[index] = at;
    return at;
  };

  const between: [wall: number, stride: number][] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1 + (y % 2); x < width - 1; x += 2) {
      if (zones[y * width + x] !== ZONES.room) between.push([y * width + x, y % 2 ? 1 : width]);
    }
  }

  // The boss's hall is joined last, so that no corridor is reached only through it.
  for (const isHall of [false, true]) {
    const walls = between.filter(
      ([wall, stride]) => isHall === Boolean(zones[wall - stride] || zones[wall + stride]),
    );
    for (const [wall, stride] of walls) {
      if (cells[wall] === FLOOR) parents[rootOf(wall - stride)] = rootOf(wall + stride);
    }

    const parting = walls.filter(([wall, stride]) => rootOf(wall - stride) !== rootOf(wall + stride));
    for (const [wall, stride] of random.shuffled(parting)) {
      const [one, other] = [rootOf(wall - stride), rootOf(wall + stride)];
      if (one === other) continue;

      parents[one] = other;
      cells[wall] = FLOOR;
    }
  }
}

/** Opens a shortest way from `from` to the nearest of `goals`, through anything but rooms and the arena. */
export function cutWay(grid: Grid, zones: Uint8Array, from: Cell, goals: readonly Cell[]): void {
  const { width, height } = grid;
  const cuttable = new Uint8Array(grid.cells.length);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++)
      cuttable[y * width + x] = zones[y * width + x] ? WALL : (x | y) & FLOOR;
  }

  const field = new DistanceField({ width, height, cells: cuttable }).measureFrom(from);
  const [nearest] = goals.toSorted((a, b) => field.stepsTo(a) - field.stepsTo(b));
  for (const cell of (nearest && field.pathToOrigin(nearest)) ?? []) grid.cells[indexOf(grid, cell)] = FLOOR;
}

/** Fills in every dead end of the corridors among `cells`, but for the `ends`. Gives how many cells that took. */
export function fillDeadEnds(
  grid: Grid,
  zones: Uint8Array,
  cells: readonly number[],
  ends: readonly Cell[],
): number {
  const spared = ends.map((end) => indexOf(grid, end));
  const strides = [-1, 1, -grid.width, grid.width];
  let filled = 0;

  for (let at of cells) {
    while (grid.cells[at] === FLOOR && !zones[at] && waysFrom(grid, at) === 1 && !spared.includes(at)) {
      grid.cells[at] = WALL;
      filled++;
      at += strides.find((stride) => grid.cells[at + stride] === FLOOR) as number;
    }
  }
  return filled;
}

/** Opens again the first steps of up to `count` dead ends that `unfilled` had, each as one unbranched way. */
export function keepDeadEnds(
  grid: Grid,
  unfilled: Grid,
  zones: Uint8Array,
  ends: readonly Cell[],
  count: number,
  random: Random,
): void {
  const filled = {
    ...grid,
    cells: unfilled.cells.map((cell, index) => (zones[index] || grid.cells[index] ? WALL : cell)),
  };
  const field = new DistanceField(filled);
  const mouths: Cell[] = [];

  filled.cells.forEach((value, index) => {
    if (value !== FLOOR || waysFrom(grid, index) !== 1) return;

    const cell = cellAt(grid, index);
    const fork = ahead(cell, openWays(grid, cell)[0] ?? 'north');
    if (!zones[indexOf(grid, fork)] && !ends.some((end) => sameCell(end, fork))) mouths.push(cell);
  });

  const detours = random.shuffled(mouths).map((mouth) => {
    const tip = field
      .measureFrom(mouth, LONGEST_DETOUR - 1)
      .reachedCells()
      .at(-1) as Cell;
    return field.pathToOrigin(tip) ?? [];
  });
  for (const detour of detours.filter(({ length }) => length >= SHORTEST_DETOUR).slice(0, count)) {
    for (const cell of detour) grid.cells[indexOf(grid, cell)] = FLOOR;
  }
}

/** For a cell inside the border. */
export function waysFrom({ cells, width }: Grid, index: number): number {
  return (
    (cells[index - 1] ?? 0) +
    (cells[index + 1] ?? 0) +
    (cells[index - width] ?? 0) +
    (cells[index + width] ?? 0)
  );
}

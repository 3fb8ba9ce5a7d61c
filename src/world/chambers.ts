import { type Cell, sameCell } from '../core/cell.ts';
import { FLOOR, type Grid, indexOf, WALL } from '../core/grid.ts';
import { clamp } from '../core/numbers.ts';
import type { Random } from '../core/random.ts';
import { contains, fillRect, overlap, type Rect } from './rect.ts';

// Open spaces start on odd cells and have odd sides, so their walls fall where the maze's own do.

const TRIES_PER_CHAMBER = 20;
const ARENA_SIDE = 7;
const PILLAR_OFFSETS = [1, ARENA_SIDE - 2];

/** Cuts up to `count` open spaces, clear of the start and of each other. */
export function cutChambers(grid: Grid, count: number, start: Cell, random: Random): Rect[] {
  const chambers: Rect[] = [];

  for (let tries = count * TRIES_PER_CHAMBER; tries > 0 && chambers.length < count; tries--) {
    const chamber = drawChamber(grid, random);
    if (contains(chamber, start) || chambers.some((other) => overlap(chamber, other))) continue;

    fillRect(grid.cells, grid.width, chamber, FLOOR);
    chambers.push(chamber);
  }
  return chambers;
}

/** Cuts the boss's hall around the exit. Its pillars stand free, so they cut nothing off. */
export function cutArena(grid: Grid, exit: Cell): Rect {
  const arena = {
    x: arenaEdge(exit.x, grid.width),
    y: arenaEdge(exit.y, grid.height),
    width: ARENA_SIDE,
    height: ARENA_SIDE,
  };
  fillRect(grid.cells, grid.width, arena, FLOOR);

  for (const down of PILLAR_OFFSETS) {
    for (const across of PILLAR_OFFSETS) {
      const pillar = { x: arena.x + across, y: arena.y + down };
      if (!sameCell(pillar, exit)) grid.cells[indexOf(grid, pillar)] = WALL;
    }
  }
  return arena;
}

function drawChamber(grid: Grid, random: Random): Rect {
  const width = 1 + 2 * random.between(1, 2);
  const height = 1 + 2 * random.between(1, 2);
  const x = 1 + 2 * random.below((grid.width - width) / 2);
  const y = 1 + 2 * random.below((grid.height - height) / 2);
  return { x, y, width, height };
}

function arenaEdge(centre: number, side: number): number {
  const edge = centre - (ARENA_SIDE - 1) / 2;
  return clamp(edge % 2 === 0 ? edge + 1 : edge, 1, side - 1 - ARENA_SIDE);
}

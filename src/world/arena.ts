import type { Arena } from '../content/schemas/bosses.ts';
import type { Cell } from '../core/cell.ts';
import { FLOOR, type Size } from '../core/grid.ts';
import { clamp } from '../core/numbers.ts';
import type { Maze } from './maze.ts';
import { fillRect, type Rect } from './rect.ts';

function sizeOf({ first }: Arena): Size {
  return { width: [...(first[0] ?? '')].length, height: first.length };
}

/** The block that an arena takes, with its middle at that cell. */
export function arenaAround(arena: Arena, { x, y }: Cell): Rect {
  const { width, height } = sizeOf(arena);
  return { x: x - (width >> 1), y: y - (height >> 1), width, height };
}

/** Widens a maze's pillared hall to hold an arena, and moves the exit to its middle. Its boss lays the tiles. */
export function withArena(maze: Maze, arena: Arena): Maze {
  const grid = { ...maze.grid, cells: maze.grid.cells.slice() };
  const { x, y } = maze.arena ?? maze.exit;
  const { width, height } = sizeOf(arena);
  const hall = {
    x: clamp(x, 1, grid.width - 1 - width),
    y: clamp(y, 1, grid.height - 1 - height),
    width,
    height,
  };

  fillRect(grid.cells, grid.width, hall, FLOOR);
  return { ...maze, grid, arena: hall, exit: { x: hall.x + (width >> 1), y: hall.y + (height >> 1) } };
}

import { FLOOR } from '../../core/grid.ts';
import type { Maze } from '../maze.ts';
import { fillRect, type Rect } from '../rect.ts';

/** The first room of a run, in the corner where it starts. No other room can lie there. */
export const FIRST_ROOM: Rect = { x: 1, y: 1, width: 3, height: 3 };

export function withFirstRoom(maze: Maze): Maze {
  const grid = { ...maze.grid, cells: maze.grid.cells.slice() };

  fillRect(grid.cells, grid.width, FIRST_ROOM, FLOOR);
  return { ...maze, grid, chambers: [...maze.chambers, FIRST_ROOM] };
}

import type { Cell } from '../core/cell.ts';
import { FLOOR, isFloor } from '../core/grid.ts';
import type { Maze } from './maze.ts';
import { fillRect } from './rect.ts';

/** The cells where a walker has something to decide or to notice, each list row by row. */
export interface Nodes {
  /** Three or four ways. */
  junctions: Cell[];
  corners: Cell[];
  deadEnds: Cell[];
}

type Layout = Pick<Maze, 'grid' | 'chambers' | 'arena'>;
type CellsByShape = Nodes & { corridors: Cell[] };

export function findNodes(maze: Layout): Nodes {
  const { junctions, corners, deadEnds } = sortByShape(maze);
  return { junctions, corners, deadEnds };
}

/** Every floor cell by its shape, except those of chambers and the arena, which have none. */
export function sortByShape({ grid, chambers, arena }: Layout): CellsByShape {
  const sorted: CellsByShape = { junctions: [], corners: [], deadEnds: [], corridors: [] };
  const inOpenSpace = new Uint8Array(grid.cells.length);
  for (const space of arena ? [...chambers, arena] : chambers) fillRect(inOpenSpace, grid.width, space, 1);

  for (let y = 0, index = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++, index++) {
      if (grid.cells[index] !== FLOOR || inOpenSpace[index]) continue;

      const across = Number(isFloor(grid, x - 1, y)) + Number(isFloor(grid, x + 1, y));
      const down = Number(isFloor(grid, x, y - 1)) + Number(isFloor(grid, x, y + 1));
      sorted[shapeOf(across, down)].push({ x, y });
    }
  }
  return sorted;
}

function shapeOf(waysAcross: number, waysDown: number): keyof CellsByShape {
  const ways = waysAcross + waysDown;
  if (ways > 2) return 'junctions';
  if (ways < 2) return 'deadEnds';
  return waysAcross === 1 ? 'corners' : 'corridors';
}

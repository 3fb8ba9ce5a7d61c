import type { MazeConfig } from '../../content/schemas/mazes.ts';
import type { Cell } from '../../core/cell.ts';
import { FLOOR, type Grid, isFloor } from '../../core/grid.ts';
import { DistanceField } from '../../world/distances.ts';
import { type FloorPlan, planFloor } from '../../world/floor-plan.ts';
import { generateMaze, type Maze } from '../../world/maze.ts';

export interface Study {
  maze: Maze;
  plan: FloorPlan;
  fromStart: DistanceField;
  /** The shortest way between the start and the stairs. */
  route: Cell[];
}

export const MEASURES = {
  route: ({ route }) => route.length - 1,
  cells: ({ maze }) => maze.grid.cells.filter((cell) => cell === FLOOR).length,
  loops: ({ maze }) => loopsIn(maze.grid),
  junctions: ({ plan }) => plan.nodes.junctions.length,
  'dead-ends': ({ plan }) => plan.nodes.deadEnds.length,
  spawns: ({ plan }) => plan.spawns.length,
  triggers: ({ plan }) => plan.triggers.length,
} satisfies Record<string, (study: Study) => number>;

/** The first floor that the game would lay out from this seed. */
export function studyMaze(config: MazeConfig, seed: string, arena: boolean): Study {
  const { width, height, deadEndRemovalRate, chambers } = config;
  const maze = generateMaze({ seed, width, height, deadEndRemovalRate, chambers, arena });
  const fromStart = new DistanceField(maze.grid).measureFrom(maze.start);

  return { maze, plan: planFloor(maze, config), fromStart, route: fromStart.pathToOrigin(maze.exit) ?? [] };
}

/** The islands of wall that can be walked round, by Euler's formula. Open squares of floor are not loops. */
function loopsIn(grid: Grid): number {
  let loops = 1;

  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (!isFloor(grid, x, y)) continue;

      const east = isFloor(grid, x + 1, y);
      const south = isFloor(grid, x, y + 1);
      loops += Number(east) + Number(south) - 1 - Number(east && south && isFloor(grid, x + 1, y + 1));
    }
  }
  return loops;
}

import { dungeonsInOrder } from '../../content/borrowing.ts';
import type { Catalogues } from '../../content/content.ts';
import { designFloor } from '../../content/floor-design.ts';
import type { Dungeon } from '../../content/schemas/dungeons.ts';
import type { MazeConfig } from '../../content/schemas/mazes.ts';
import type { Cell } from '../../core/cell.ts';
import { FLOOR, type Grid, isFloor } from '../../core/grid.ts';
import { normaliseSeed } from '../../core/random.ts';
import { DistanceField } from '../../world/distances.ts';
import type { Maze } from '../../world/maze.ts';
import { planByPasses } from '../../world/passes/index.ts';
import type { Plan } from '../../world/passes/plan.ts';

export interface Study {
  maze: Maze;
  plan: Plan;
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
  guards: ({ plan }) => plan.guards.length,
  triggers: ({ plan }) => plan.triggers.length,
} satisfies Record<string, (study: Study) => number>;

/** The first floor that the game would lay out from this seed, in the first dungeon that uses the maze. */
export function studyMaze(content: Catalogues, config: MazeConfig, seed: string, arena: boolean): Study {
  const dungeons = dungeonsInOrder(content);
  const dungeon = dungeons.find(({ mazes }) => mazes.includes(config.id)) ?? (dungeons[0] as Dungeon);
  // No boss is placed here, so any name will do to ask for its hall.
  const design = { ...designFloor(content, dungeon, 1), maze: config, boss: arena ? '' : undefined };

  const plan = planByPasses(() => design, normaliseSeed(seed), 1);
  const { maze } = plan;
  const fromStart = new DistanceField(maze.grid).measureFrom(maze.start);

  return { maze, plan, fromStart, route: fromStart.pathToOrigin(maze.exit) ?? [] };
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

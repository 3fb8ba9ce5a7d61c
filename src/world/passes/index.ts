import type { FloorDesign } from '../../content/floor-design.ts';
import { generateMaze } from '../maze.ts';
import { bareLayers } from '../tile-map.ts';
import type { Pass, Plan } from './plan.ts';
import { furnish, populate } from './populate.ts';
import { layTerrain } from './terrain.ts';

const PASSES: readonly Pass[] = [populate, furnish, layTerrain];

/** A maze, and then each pass over it in turn. */
export function planByPasses(design: FloorDesign, seed: string): Plan {
  const { width, height, deadEndRemovalRate, chambers } = design.maze;
  const arena = design.boss !== undefined;
  const maze = generateMaze({ seed, width, height, deadEndRemovalRate, chambers, arena });

  return PASSES.reduce((plan, pass) => pass(plan), {
    design,
    maze,
    layers: bareLayers(maze.grid),
    nodes: { junctions: [], corners: [], deadEnds: [] },
    spawns: [],
    triggers: [],
    finds: [],
  } as Plan);
}

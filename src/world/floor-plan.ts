import { Random } from '../core/random.ts';
import type { Maze } from './maze.ts';
import type { Nodes } from './nodes.ts';
import type { Rect } from './rect.ts';
import { planSpawnPoints, type SpawnOptions, type SpawnPoint } from './spawn-points.ts';
import { surveyMaze } from './survey.ts';
import { planTriggers, type Trigger, type TriggerOptions } from './triggers.ts';

export type PlanOptions = SpawnOptions & TriggerOptions;

export interface FloorPlan {
  nodes: Nodes;
  spawns: SpawnPoint[];
  triggers: Trigger[];
}

export const DEFAULT_PLAN: Readonly<PlanOptions> = {
  minEnemySpawnPoints: 5,
  maxEnemySpawnPoints: 15,
  minEventPoints: 3,
  maxEventPoints: 8,
  floorCellsPerSpawnPoint: 30,
  spawnSpacing: 5,
  patrolReach: 10,
};

/** Where enemies may appear and walk, and what waits in the corridors. Chambers and the arena stay empty. */
export function planFloor(maze: Maze, options: PlanOptions, rooms: readonly Rect[] = []): FloorPlan {
  const survey = surveyMaze(maze, rooms);
  const random = Random.stream(maze.seed, 'plan');

  const triggers = planTriggers(survey, options, random);
  const spawns = planSpawnPoints(survey, options, random);

  return { nodes: survey.nodes, spawns, triggers };
}

import type { FloorDesign } from '../../content/floor-design.ts';
import { dealRooms, hasRooms, type RoomDeal } from '../../content/room-deal.ts';
import { Random } from '../../core/random.ts';
import { withArena } from '../arena.ts';
import { generateMaze, type Maze } from '../maze.ts';
import { bareLayers } from '../tile-map.ts';
import { cutAlcoves } from './alcoves.ts';
import { armBends } from './bends.ts';
import { promoteElites, twistFloor } from './branching.ts';
import { withFirstRoom } from './first-room.ts';
import { layHints } from './hints.ts';
import type { Pass, Plan } from './plan.ts';
import { furnish, populate } from './populate.ts';
import { cutRooms } from './rooms.ts';
import { layTerrain } from './terrain.ts';

const MOST_LAYOUTS = 4;

/** Now and then the rooms of a small floor leave too little corridor for its spawn points, and are cut again. */
const layOut: Pass = (plan) => {
  const random = Random.stream(plan.maze.seed, 'rooms');

  for (let layouts = 1; ; layouts++) {
    const next = populate(cutRooms(plan, random));
    const isCramped = next.rooms.length > 0 && next.spawns.length < plan.design.maze.minEnemySpawnPoints;
    if (!isCramped || layouts === MOST_LAYOUTS) return next;
  }
};

const PASSES: readonly Pass[] = [
  layOut,
  furnish,
  cutAlcoves,
  layTerrain,
  layHints,
  armBends,
  twistFloor,
  promoteElites,
];

/** A maze, and then each pass over it in turn. */
export function planByPasses(designOf: (floor: number) => FloorDesign, runSeed: string, floor: number): Plan {
  // The first floor takes the seed as it is, so that `mazelight maze` shows the maze that it starts from.
  const seed = floor === 1 ? runSeed : `${runSeed}\n${floor}`;
  const design = designOf(floor);
  const deal = dealRooms(designOf, runSeed, floor);

  const { width, height, deadEndRemovalRate } = design.maze;
  const chambers = hasRooms(deal) ? 0 : design.maze.chambers;
  const own = design.content.monsters.find(design.boss ?? '')?.traits.arena;
  const arena = design.boss !== undefined;
  const carved = generateMaze({ seed, width, height, deadEndRemovalRate, chambers, arena });
  const maze = own ? withArena(carved, own) : carved;

  const site = floor === 1 && design.maze.pedestals > 0 ? withFirstRoom(maze) : maze;

  return PASSES.reduce((plan, pass) => pass(plan), barePlan(design, site, deal));
}

export function barePlan(design: FloorDesign, maze: Maze, deal: RoomDeal): Plan {
  return {
    design,
    deal,
    maze,
    rooms: [],
    guards: [],
    alcoves: [],
    layers: bareLayers(maze.grid),
    nodes: { junctions: [], corners: [], deadEnds: [] },
    spawns: [],
    triggers: [],
    finds: [],
  };
}

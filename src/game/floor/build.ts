import { branchesAfter } from '../../content/borrowing.ts';
import type { Catalogues } from '../../content/content.ts';
import { LAYERS } from '../../content/schemas/tiles.ts';
import type { Cell } from '../../core/cell.ts';
import type { Grid } from '../../core/grid.ts';
import { normaliseSeed, randomState } from '../../core/random.ts';
import { ticksIn } from '../../core/ticks.ts';
import { placeBesideExit } from '../../world/passes/branching.ts';
import { planByPasses } from '../../world/passes/index.ts';
import type { Guard, Plan } from '../../world/passes/plan.ts';
import { bareLayers } from '../../world/tile-map.ts';
import type { Floor } from '../run.ts';
import { freshState, stateKey } from '../tiles/changes.ts';
import { designOf, type RunCourse } from './course.ts';

interface Order extends RunCourse {
  content: Catalogues;
  number: number;
  mazeNumber: number;
  /** When the hero comes to it. */
  tick: number;
}

export interface BuiltFloor {
  floor: Floor;
  guards: Guard[];
  notices: string[];
}

/** A floor depends on the seed, its number and the stairs that led to it, never on what else happened above. */
export function buildFloor(order: Order): BuiltFloor {
  const { content, start, route, number } = order;
  const { useFixedSeed, fixedSeed } = designOf(content, order, number).maze;
  const seed = useFixedSeed ? normaliseSeed(fixedSeed) : start.seed;
  const plan = planByPasses((floor) => designOf(content, order, floor), seed, number);
  const built = buildFromPlan(plan, order);

  const branches = branchesAfter(content, content.dungeons.get(start.dungeon), start.seed, route);
  built.floor.branches = branches.flatMap((branch, index) => {
    const place = index === 0 ? plan.maze.exit : placeBesideExit(plan);
    return place ? { x: place.x, y: place.y, ...branch } : [];
  });
  return built;
}

export function buildFromPlan(
  plan: Plan,
  { number, mazeNumber, tick }: Pick<Order, 'number' | 'mazeNumber' | 'tick'>,
): BuiltFloor {
  const { design, maze, layers, finds, spawns, rooms, guards } = plan;
  const spaces = [
    ...maze.chambers,
    ...rooms,
    ...plan.alcoves.map((cell) => ({ ...cell, width: 1, height: 1 })),
  ];
  if (maze.arena) spaces.push(maze.arena);

  const floor: Floor = {
    ...bareFloor(maze, maze.seed),
    number,
    mazeNumber,
    layers,
    tileStates: statesOf(plan, tick),
    hunt: design.hunter ? { dueAt: tick + ticksIn(design.rules.hunt.time), came: false } : null,
    chambers: spaces.map(({ x, y, width, height }) => ({ x, y, width, height })),
    rooms,
    things: finds.filter((find) => find.kind !== 'trap'),
    hiddenTraps: finds.filter((find) => find.kind === 'trap'),
    points: spawns.map(({ x, y, patrol }) => ({ x, y, patrol, state: 'armed', rearmsAt: 0, used: false })),
  };
  return { floor, guards, notices: maze.notices };
}

/** Walls and floors with nothing in them. */
export function bareFloor(
  { grid, start, exit }: { grid: Grid; start: Cell; exit: Cell },
  seed: string,
): Floor {
  return {
    number: 1,
    mazeNumber: 1,
    seed,
    width: grid.width,
    height: grid.height,
    layers: bareLayers(grid),
    tileStates: {},
    explored: new Array<number>(grid.cells.length).fill(0),
    remembered: {},
    start,
    exit,
    branches: [],
    chambers: [],
    rooms: [],
    things: [],
    hiddenTraps: [],
    enemies: [],
    allies: [],
    points: [],
    spawned: 0,
    nextSpawnAt: 0,
    hunt: null,
    glow: 0,
    keys: 0,
    lastNoise: null,
    random: {
      spawns: randomState(seed, 'spawns'),
      combat: randomState(seed, 'combat'),
      loot: randomState(seed, 'loot'),
      boons: randomState(seed, 'boons'),
    },
  };
}

function statesOf({ layers, design }: Plan, tick: number): Floor['tileStates'] {
  const states: Floor['tileStates'] = {};

  for (const layer of LAYERS) {
    layers[layer].forEach((id, index) => {
      const tile = id && design.tiles.find(id);
      const state = tile && freshState(tile, tick);
      if (state) states[stateKey(layer, index)] = state;
    });
  }
  return states;
}

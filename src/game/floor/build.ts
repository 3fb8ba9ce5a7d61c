import type { Catalogues } from '../../content/content.ts';
import { designFloor } from '../../content/floor-design.ts';
import { LAYERS } from '../../content/schemas/tiles.ts';
import type { Cell } from '../../core/cell.ts';
import type { Grid } from '../../core/grid.ts';
import { normaliseSeed, randomState } from '../../core/random.ts';
import { ticksIn } from '../../core/ticks.ts';
import { planByPasses } from '../../world/passes/index.ts';
import type { Guard, Plan } from '../../world/passes/plan.ts';
import { bareLayers } from '../../world/tile-map.ts';
import type { Floor, Start } from '../run.ts';
import { freshState, stateKey } from '../tiles/changes.ts';

interface Order {
  content: Catalogues;
  start: Pick<Start, 'dungeon' | 'seed'>;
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

/** A floor depends on the seed and its number alone, never on what happened above it. */
export function buildFloor({ content, start, number, mazeNumber, tick }: Order): BuiltFloor {
  const designOf = (floor: number) => designFloor(content, content.dungeons.get(start.dungeon), floor);
  const { useFixedSeed, fixedSeed } = designOf(number).maze;
  const plan = planByPasses(designOf, useFixedSeed ? normaliseSeed(fixedSeed) : start.seed, number);

  return buildFromPlan(plan, { number, mazeNumber, tick });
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

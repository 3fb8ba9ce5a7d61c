import type { Budget } from '../../content/schemas/encounters.ts';
import { LAYERS } from '../../content/schemas/tiles.ts';
import type { Cell } from '../../core/cell.ts';
import { cellAt } from '../../core/grid.ts';
import { Fog } from '../../world/fog.ts';
import { findNodes, type Nodes } from '../../world/nodes.ts';
import { Pathfinder } from '../../world/paths.ts';
import { countAwake, countBodies, countNearby } from '../director/budget.ts';
import { type Waiting, waitingFor } from '../director/director.ts';
import { type StateData, stateProblems } from '../enemy-state.ts';
import { stepsFromHero } from '../floor/ground.ts';
import { lastFloor, stairsAreSealed } from '../floor/stairs.ts';
import type { Game } from '../game.ts';
import { describeEnemy, perceive } from '../perceive.ts';
import type { Perception, SeenEnemy, SeenHero, Thing } from '../perception.ts';
import type { Actor } from '../run.ts';

/** What an actor is winding up, and the ticks left of that, of being held and busy, and of each cooldown. */
export interface Timing {
  windUp: string | null;
  ticksLeft: Record<string, number>;
}

export interface InspectedEnemy extends SeenEnemy {
  stateData: StateData;
  /** The nodes that its tree went through at its last decision. */
  branch: readonly string[];
  problems: string[];
  timing: Timing;
}

export interface InspectedPoint extends Cell {
  /** Infinity when it is far off. */
  steps: number;
  /** Null when it is about to spawn. */
  waiting: Waiting | null;
}

/** What the rules know and the player does not. */
export interface Inspection {
  seed: string;
  tick: number;
  floor: number;
  /** Null when there is no end. */
  floors: number | null;
  start: Cell;
  exit: Cell;
  limits: Budget;
  used: { awake: number; nearby: number; spawned: number; bodies: number; cooldownTicks: number };
  points: InspectedPoint[];
  triggers: Thing[];
  enemies: InspectedEnemy[];
  hero: SeenHero & { timing: Timing };
  hunt: Perception['hunt'];
  /** The tiles that change by themselves, with the ticks until each is gone. */
  timedTiles: (Cell & { tile: string; ticksLeft: number | null })[];
  /** The cells that light reaches, in the hero's sight or not. */
  lit: Cell[];
}

/** What stays the same for as long as the maze does. */
export interface Survey {
  nodes: Nodes;
  /** Each spawn point's loop: the nodes that it pauses at, and every cell of the way round. */
  patrols: { stops: readonly Cell[]; way: Cell[] }[];
}

export function inspect(game: Game): Inspection {
  const { floor, start, tick } = game.run;
  const { hero, hunt } = perceive(game);

  return {
    seed: start.seed,
    tick,
    floor: floor.number,
    floors: lastFloor(game),
    start: floor.start,
    exit: floor.exit,
    limits: game.cache.design.budget,
    used: {
      awake: countAwake(game),
      nearby: countNearby(game),
      spawned: floor.spawned,
      bodies: countBodies(game),
      cooldownTicks: Math.max(0, floor.nextSpawnAt - tick),
    },
    points: floor.points.map((point) => ({
      x: point.x,
      y: point.y,
      steps: stepsFromHero(game, point),
      waiting: waitingFor(game, point) ?? null,
    })),
    triggers: [...floor.hiddenTraps, ...floor.things].filter(
      ({ kind }) => kind === 'trap' || kind === 'chest' || kind === 'event',
    ),
    enemies: floor.enemies.map((enemy) => ({
      ...describeEnemy(game, enemy, () => true),
      stateData: enemy.stateData,
      branch: enemy.mind.branch,
      problems: stateProblems(enemy),
      timing: timingOf(game, enemy),
    })),
    hero: { ...hero, timing: timingOf(game, game.run.hero) },
    hunt,
    timedTiles: Object.entries(floor.tileStates).map(([key, { endsAt }]) => {
      const index = Math.floor(Number(key) / LAYERS.length);
      const tile = floor.layers[LAYERS[Number(key) % LAYERS.length] ?? 'cover'][index] ?? '';
      return { ...cellAt(floor, index), tile, ticksLeft: endsAt === null ? null : endsAt - tick };
    }),
    lit: game.cache.tiles.terrain.flatMap((terrain, index) =>
      game.cache.lighting.reaches(index) && terrain !== 'wall' ? cellAt(floor, index) : [],
    ),
  };
}

function timingOf(
  { run: { tick } }: Game,
  { windUp, heldUntil, busyUntil, readyAt, statuses }: Actor,
): Timing {
  const ends = [
    ...Object.entries({ windUp: windUp?.landsAt, heldUntil, busyUntil }),
    ...Object.entries(readyAt).map(([name, at]) => [`readyAt.${name}`, at] as const),
    ...statuses.map(({ name, endsAt }) => [`statuses.${name}`, endsAt] as const),
  ];

  return {
    windUp: windUp && ('skill' in windUp.deed ? windUp.deed.skill : windUp.deed.type),
    ticksLeft: Object.fromEntries(ends.flatMap(([name, at = 0]) => (at > tick ? [[name, at - tick]] : []))),
  };
}

/** It walks the whole floor, so ask once a maze. */
export function survey({ run: { floor }, cache: { grid } }: Game): Survey {
  const pathfinder = new Pathfinder(grid);
  const wayRound = (stops: readonly Cell[]) =>
    stops.flatMap((stop, index) => pathfinder.path(stop, stops[(index + 1) % stops.length] ?? stop) ?? []);

  return {
    nodes: findNodes({ grid, chambers: floor.chambers, arena: null }),
    patrols: floor.points.map(({ patrol }) => ({ stops: patrol, way: wayRound(patrol) })),
  };
}

/** A perception with the fog lifted, to draw the whole map from. The hero learns nothing by it. */
export function perceiveWithoutFog(game: Game): Perception {
  const { floor } = game.run;
  const seen = perceive(game);
  const { width, height, visible, dark, felt, revision } = seen.map;
  const fog = seen.map.fog.map((state) => Math.max(state, Fog.EXPLORED));

  return {
    ...seen,
    // Below zero it cannot be mistaken for a revision of the hero's own map.
    map: {
      ...floor.layers,
      width,
      height,
      visible,
      dark,
      felt,
      fog,
      terrain: game.cache.tiles.terrain,
      revision: -1 - revision,
    },
    enemies: floor.enemies.map((enemy) => describeEnemy(game, enemy, () => true)),
    ripples: [],
    things: [...floor.hiddenTraps, ...floor.things],
    stairs: { ...floor.exit, sealed: stairsAreSealed(floor) },
  };
}

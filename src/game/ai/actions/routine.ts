import { sameCell } from '../../../core/cell.ts';
import { leastBy } from '../../../core/numbers.ts';
import { ticksIn } from '../../../core/ticks.ts';
import { monsterOf } from '../../actors/actor.ts';
import { dice, type Game, rulesOf } from '../../game.ts';
import type { Creature } from '../../run.ts';
import { bide, stepToward } from '../walking.ts';
import { lookAnotherWay } from './searching.ts';

/** A roaming creature is drawn by noises this many times its `aggroRadius` away. */
const ROAMING_REACH = 2;

/** Walks its loop, with a pause at each node. */
export function patrol(game: Game, creature: Creature): boolean {
  const { mind } = creature;
  const node = mind.patrol[mind.nextNode];
  if (node && stepToward(game, creature, node, 'patrol')) return true;

  mind.nextNode = (mind.nextNode + 1) % mind.patrol.length;
  if (mind.patrol.length === 1) lookAnotherWay(game, creature);
  pause(game, creature);
  return true;
}

/** Stands at its post, and watches each way in turn. */
export function guard(game: Game, creature: Creature): boolean {
  const [post] = creature.mind.patrol;
  if (post && stepToward(game, creature, post, 'walk')) return true;

  creature.mind.astray = false;
  lookAnotherWay(game, creature);
  pause(game, creature);
  return true;
}

/** Drifts toward the last noise on the floor, even one that was too far off to hear clearly. */
export function roam(game: Game, creature: Creature): boolean {
  const { lastNoise } = game.run.floor;
  const { mind } = creature;
  if (!lastNoise || lastNoise.at <= mind.roamedTo) return false;

  const reach = monsterOf(game, creature).ai.aggroRadius * ROAMING_REACH;
  const isNear = game.cache.scratch.measureFrom(lastNoise, reach).stepsTo(creature) <= reach;
  if (isNear && stepToward(game, creature, lastNoise, 'patrol')) {
    mind.astray = true;
    return true;
  }

  mind.roamedTo = lastNoise.at;
  return false;
}

/** Takes the shortest way back to its loop, and picks the patrol up from there. */
export function goHome(game: Game, creature: Creature): boolean {
  const { mind } = creature;
  const stepsTo = (node: (typeof mind.patrol)[number]) =>
    game.cache.pathfinder.path(creature, node)?.length ?? 0;
  const nearest = leastBy(mind.patrol, stepsTo);
  if (nearest && !sameCell(nearest, creature) && stepToward(game, creature, nearest, 'walk')) return true;

  mind.astray = false;
  mind.nextNode = nearest ? mind.patrol.indexOf(nearest) : 0;
  return false;
}

function pause(game: Game, creature: Creature): void {
  const { pauseMin, pauseMax } = rulesOf(game).enemies;
  bide(game, creature, dice(game, 'spawns').between(ticksIn(pauseMin), ticksIn(pauseMax)));
}

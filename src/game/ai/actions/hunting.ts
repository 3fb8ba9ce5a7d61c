import { type Cell, cellOf, isAdjacent, sameCell } from '../../../core/cell.ts';
import { ahead, directionToward } from '../../../core/direction.ts';
import { indexOf } from '../../../core/grid.ts';
import { openWays } from '../../../world/areas.ts';
import { fellowsOf } from '../../actors/actor.ts';
import { isFree } from '../../floor/ground.ts';
import { type Game, rulesOf } from '../../game.ts';
import type { Creature } from '../../run.ts';
import { turnTo } from '../facing.ts';
import { isInReach } from '../reach.ts';
import { seesTarget } from '../senses.ts';
import { isInLine, stepsToTarget, targetOf } from '../targets.ts';
import { bide, mayGo, stepTo, stepToward } from '../walking.ts';
import { shotsFrom } from './casting.ts';

/** How far it will walk for a clear shot before it simply closes in. */
const LINE_UP_STEPS = 3;

export function chase(game: Game, creature: Creature): boolean {
  const { lastKnown } = creature.mind;
  if (!lastKnown || isAdjacent(creature, targetOf(game, creature))) return false;
  if (isInReach(game, creature) && seesTarget(game, creature)) return false;

  return stepToward(game, creature, lastKnown, 'chase');
}

/** Takes a way to its target that no other creature is in: round a pillar, or round the whole loop. */
export function flank(game: Game, creature: Creature): boolean {
  const { floor, tick } = game.run;
  const target = targetOf(game, creature);
  const allies = fellowsOf(game, creature).filter((other) => other !== creature);
  if (!allies.some((ally) => seesTarget(game, ally))) return false;

  const taken = new Set(allies.map((ally) => indexOf(floor, ally)));
  const isShut = (index: number) => taken.has(index) || game.cache.tiles.terrain[index] === 'wall';
  const { flankDetour } = rulesOf(game).enemies;
  const next = game.cache.pathfinder.path(creature, target, isShut, flankDetour)?.[1];
  if (!next) return false;

  // The ally in front keeps it posted, or it would give up halfway round.
  creature.mind.lastSawAt = tick;
  creature.mind.lastKnown = cellOf(target);
  return stepTo(game, creature, next, 'chase');
}

/** Goes to the nearest cell from which a skill would reach its target, and waits there. */
export function lineUp(game: Game, creature: Creature): boolean {
  const { scratch } = game.cache;
  const { lastKnown } = creature.mind;
  if (!lastKnown || !sameCell(lastKnown, targetOf(game, creature))) return false;

  const nearby = scratch.measureFrom(creature, LINE_UP_STEPS).reachedCells();
  const isOpen = (cell: Cell) =>
    sameCell(cell, creature) || (isFree(game, cell) && mayGo(game, creature, cell));
  const spot = nearby.find(
    (cell) =>
      isInLine(game, targetOf(game, creature), cell) &&
      isOpen(cell) &&
      shotsFrom(game, creature, cell).length > 0,
  );
  if (!spot) return false;

  return sameCell(spot, creature)
    ? seesTarget(game, creature) && standGround(game, creature)
    : stepToward(game, creature, spot, 'chase');
}

/** Steps away from its target, keeping them in sight if it can. */
export function backOff(game: Game, creature: Creature): boolean {
  const steps = stepsToTarget(game, creature);
  if (steps >= rulesOf(game).enemies.keepAway) return false;

  const { grid } = game.cache;
  const retreats = openWays(grid, creature)
    .map((way) => ahead(creature, way))
    .filter((cell) => stepsToTarget(game, creature, cell) > steps && isFree(game, cell));
  const retreat = retreats.find((cell) => isInLine(game, targetOf(game, creature), cell)) ?? retreats[0];

  return retreat !== undefined && stepTo(game, creature, retreat, 'walk');
}

export function standGround(game: Game, creature: Creature): boolean {
  if (seesTarget(game, creature)) turnTo(game, creature, directionToward(creature, targetOf(game, creature)));

  bide(game, creature);
  return true;
}

import { type Cell, cellOf, isAdjacent, sameCell } from '../../../core/cell.ts';
import { ahead, directionToward } from '../../../core/direction.ts';
import { indexOf } from '../../../core/grid.ts';
import { openWays } from '../../../world/areas.ts';
import { isFree, stepsFromHero } from '../../floor/ground.ts';
import { type Game, rulesOf } from '../../game.ts';
import type { Enemy } from '../../run.ts';
import { seesHero } from '../senses.ts';
import { bide, mayGo, stepTo, stepToward } from '../walking.ts';
import { shotsFrom } from './casting.ts';

/** How far it will walk for a clear shot before it simply closes in. */
const LINE_UP_STEPS = 3;

export function chase(game: Game, enemy: Enemy): boolean {
  const { lastKnown } = enemy.mind;
  if (!lastKnown || isAdjacent(enemy, game.run.hero)) return false;

  return stepToward(game, enemy, lastKnown, 'chase');
}

/** Takes a way to the hero that no other enemy is in: round a pillar, or round the whole loop. */
export function flank(game: Game, enemy: Enemy): boolean {
  const { hero, floor, tick } = game.run;
  const allies = floor.enemies.filter((other) => other !== enemy);
  if (!allies.some((ally) => seesHero(game, ally))) return false;

  const taken = new Set(allies.map((ally) => indexOf(floor, ally)));
  const { flankDetour } = rulesOf(game).enemies;
  const next = game.cache.pathfinder.path(enemy, hero, (index) => taken.has(index), flankDetour)?.[1];
  if (!next) return false;

  // The ally in front keeps it posted, or it would give up halfway round.
  enemy.mind.lastSawAt = tick;
  enemy.mind.lastKnown = cellOf(hero);
  return stepTo(game, enemy, next, 'chase');
}

/** Goes to the nearest cell from which a skill would reach the hero, and waits there. */
export function lineUp(game: Game, enemy: Enemy): boolean {
  const { scratch, map } = game.cache;
  const { lastKnown } = enemy.mind;
  if (!lastKnown || !sameCell(lastKnown, game.run.hero)) return false;

  const nearby = scratch.measureFrom(enemy, LINE_UP_STEPS).reachedCells();
  const isOpen = (cell: Cell) => sameCell(cell, enemy) || (isFree(game, cell) && mayGo(game, enemy, cell));
  const spot = nearby.find(
    (cell) => map.isInLine(cell) && isOpen(cell) && shotsFrom(game, enemy, cell).length > 0,
  );
  if (!spot) return false;

  return sameCell(spot, enemy)
    ? seesHero(game, enemy) && standGround(game, enemy)
    : stepToward(game, enemy, spot, 'chase');
}

/** Steps away from the hero, keeping them in sight if it can. */
export function backOff(game: Game, enemy: Enemy): boolean {
  const steps = stepsFromHero(game, enemy);
  if (steps >= rulesOf(game).enemies.keepAway) return false;

  const { grid, map } = game.cache;
  const retreats = openWays(grid, enemy)
    .map((way) => ahead(enemy, way))
    .filter((cell) => stepsFromHero(game, cell) > steps && isFree(game, cell));
  const retreat = retreats.find((cell) => map.isInLine(cell)) ?? retreats[0];

  return retreat !== undefined && stepTo(game, enemy, retreat, 'walk');
}

export function standGround(game: Game, enemy: Enemy): boolean {
  if (seesHero(game, enemy)) enemy.facing = directionToward(enemy, game.run.hero);

  bide(game, enemy);
  return true;
}

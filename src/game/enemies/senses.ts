import { type Cell, cellOf, sameCell, withinRadius } from '../../core/cell.ts';
import { ticksIn } from '../../core/ticks.ts';
import { floorInSight } from '../../world/areas.ts';
import { inCone } from '../../world/sight.ts';
import { monsterOf, statusOf } from '../actors/actor.ts';
import { whoIs } from '../actors/who.ts';
import { stepsFromHero } from '../floor/ground.ts';
import { heroSees } from '../floor/sight.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import type { Enemy } from '../run.ts';
import { terrainOf } from '../terrain/terrain-rule.ts';
import { alert, loseTrack, search, suspect } from './awareness.ts';

/** What the enemy makes of the hero this tick. */
export function sense(game: Game, enemy: Enemy): void {
  const { mind } = enemy;

  if (mind.awareness === 'alert') {
    track(game, enemy);
  } else if (mind.awareness !== 'suspicious') {
    if (noticesHero(game, enemy)) suspect(game, enemy);
  } else if (game.run.tick >= mind.decidesAt) {
    if (noticesHero(game, enemy)) alert(game, enemy);
    else search(game, enemy);
  }
}

/** What the hero makes of the enemy: the first sight or sound of it is news. */
export function beSensed(game: Game, enemy: Enemy): void {
  if (enemy.sighted) return;

  if (heroSees(game, enemy)) {
    enemy.sighted = true;
    emit(game, { type: 'enemySighted', who: whoIs(game, enemy), boss: enemy.boss });
  } else if (!enemy.heard && isInEarshot(game, enemy)) {
    enemy.heard = true;
    emit(game, { type: 'enemyHeard', at: cellOf(enemy) });
  }
}

export function isInEarshot(game: Game, enemy: Enemy): boolean {
  return stepsFromHero(game, enemy) <= rulesOf(game).noise.ripples;
}

/** An alert enemy looks every way at once. */
export function seesHero(game: Game, enemy: Enemy): boolean {
  if (enemy.mind.awareness !== 'alert' || !hasLineToHero(game, enemy)) return false;

  // It never sees less for being alert, or it would give up on a hero whom it then noticed again.
  const range = Math.max(monsterOf(game, enemy).ai.aggroRadius, detectionRange(game, enemy));
  return withinRadius(enemy, game.run.hero, range);
}

/** The cells in which an enemy that is not alert would notice the hero. */
export function watchedCells(game: Game, enemy: Enemy): Cell[] {
  if (enemy.dormant || enemy.mind.awareness === 'alert') return [];

  return floorInSight(game.cache.grid, enemy, detectionRange(game, enemy)).filter(
    (cell) =>
      !sameCell(cell, enemy) &&
      inCone(enemy, enemy.facing, cell) &&
      !terrainOf(game).conceals?.(game, cell, enemy),
  );
}

function noticesHero(game: Game, enemy: Enemy): boolean {
  const { hero } = game.run;

  return (
    hasLineToHero(game, enemy) &&
    inCone(enemy, enemy.facing, hero) &&
    withinRadius(enemy, hero, detectionRange(game, enemy))
  );
}

function hasLineToHero(game: Game, enemy: Enemy): boolean {
  const { hero } = game.run;
  return (
    game.cache.map.isInLine(enemy) &&
    !statusOf(hero, 'hidden') &&
    !terrainOf(game).conceals?.(game, hero, enemy)
  );
}

function detectionRange(game: Game, enemy: Enemy): number {
  const range = monsterOf(game, enemy).stats.detectionRange;
  return game.run.hero.shuttered ? Math.min(range, rulesOf(game).sight.shutteredDetection) : range;
}

/** Round a corner it still follows the lantern's glow, so shutting the lantern is how to shake it off. */
function track(game: Game, enemy: Enemy): void {
  const { hero, tick } = game.run;
  const { aggroRadius, giveUpTime } = monsterOf(game, enemy).ai;
  const { mind } = enemy;
  const inSight = seesHero(game, enemy);

  if (inSight) mind.lastSawAt = tick;
  if (inSight || (!hero.shuttered && stepsFromHero(game, enemy) <= aggroRadius))
    mind.lastKnown = cellOf(hero);
  if (!inSight && tick - mind.lastSawAt >= ticksIn(giveUpTime)) loseTrack(game, enemy);
}

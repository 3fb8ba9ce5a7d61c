import { type Cell, cellOf, sameCell, withinRadius } from '../../core/cell.ts';
import { ticksIn } from '../../core/ticks.ts';
import { floorInSight } from '../../world/areas.ts';
import { inCone } from '../../world/sight.ts';
import { HERO_ID, isAlly, isHero, monsterOf } from '../actors/actor.ts';
import { whoIs } from '../actors/who.ts';
import { stepsFromHero } from '../floor/ground.ts';
import { heroSees } from '../floor/sight.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { hasStatusThat } from '../queries/numbers.ts';
import type { Actor, Creature } from '../run.ts';
import { conceals } from '../tiles/footing.ts';
import { alert, loseTrack, search, suspect } from './awareness.ts';
import { isInLine, nearestFoe, stepsToTarget, targetOf } from './targets.ts';

/** What the creature makes of its foes this tick. Only the hero is ever crept up on, or searched for. */
export function sense(game: Game, creature: Creature): void {
  const { mind } = creature;

  if (isAlly(creature)) {
    pickFight(game, creature);
  } else if (mind.awareness === 'alert') {
    mind.target = (game.run.floor.allies.length > 0 && nearestFoe(game, creature)?.id) || HERO_ID;
    track(game, creature);
  } else if (mind.awareness !== 'suspicious') {
    if (noticesHero(game, creature)) suspect(game, creature);
  } else if (game.run.tick >= mind.decidesAt) {
    if (noticesHero(game, creature)) alert(game, creature);
    else search(game, creature);
  }
}

/** What the hero makes of the creature: the first sight or sound of it is news. */
export function beSensed(game: Game, creature: Creature): void {
  if (creature.sighted) return;

  if (heroSees(game, creature)) {
    creature.sighted = true;
    emit(game, { type: 'enemySighted', who: whoIs(game, creature), boss: creature.boss });
  } else if (!creature.heard && isInEarshot(game, creature)) {
    creature.heard = true;
    emit(game, { type: 'enemyHeard', at: cellOf(creature) });
  }
}

export function isInEarshot(game: Game, creature: Creature): boolean {
  return stepsFromHero(game, creature) <= rulesOf(game).noise.ripples;
}

/** An alert creature looks every way at once. */
export function seesTarget(game: Game, creature: Creature): boolean {
  const target = targetOf(game, creature);
  if (creature.mind.awareness !== 'alert' || !hasLineTo(game, creature, target)) return false;

  // It never sees less for being alert, or it would give up on a hero whom it then noticed again.
  const range = Math.max(monsterOf(game, creature).ai.aggroRadius, detectionRange(game, creature));
  return withinRadius(creature, target, range);
}

/** The cells in which a creature that is not alert would notice the hero. */
export function watchedCells(game: Game, creature: Creature): Cell[] {
  if (creature.dormant || creature.mind.awareness === 'alert' || isAlly(creature)) return [];

  return floorInSight(game.cache.tiles.clear, creature, detectionRange(game, creature)).filter(
    (cell) =>
      !sameCell(cell, creature) && inCone(creature, creature.facing, cell) && !conceals(game, cell, creature),
  );
}

function noticesHero(game: Game, creature: Creature): boolean {
  const { hero } = game.run;

  return (
    hasLineTo(game, creature, hero) &&
    inCone(creature, creature.facing, hero) &&
    withinRadius(creature, hero, detectionRange(game, creature))
  );
}

function hasLineTo(game: Game, creature: Creature, target: Actor): boolean {
  return (
    isInLine(game, target, creature) &&
    !hasStatusThat(game.cache.design, target, (kind) => kind.hides) &&
    !conceals(game, target, creature)
  );
}

function pickFight(game: Game, ally: Creature): void {
  const foe = nearestFoe(game, ally);

  ally.mind.target = foe?.id ?? HERO_ID;
  ally.mind.awareness = foe ? 'alert' : 'unaware';
  ally.mind.lastKnown = foe ? cellOf(foe) : null;
}

function detectionRange(game: Game, creature: Creature): number {
  const range = monsterOf(game, creature).stats.detectionRange;
  return game.run.hero.shuttered ? Math.min(range, rulesOf(game).sight.shutteredDetection) : range;
}

/** Round a corner it still follows the lantern's glow, so shutting the lantern is how to shake it off. */
function track(game: Game, creature: Creature): void {
  const { tick } = game.run;
  const target = targetOf(game, creature);
  const { aggroRadius, giveUpTime } = monsterOf(game, creature).ai;
  const { mind } = creature;
  const inSight = seesTarget(game, creature);

  if (inSight) mind.lastSawAt = tick;
  if (inSight || (isHero(target) && !target.shuttered && stepsToTarget(game, creature) <= aggroRadius))
    mind.lastKnown = cellOf(target);
  if (!inSight && tick - mind.lastSawAt >= ticksIn(giveUpTime)) loseTrack(game, creature);
}

import { type Cell, cellOf, sameCell, withinRadius } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import { inCone } from '../../world/sight.ts';
import { HERO_ID, hasTrait, isAlly, isHero, monsterOf } from '../actors/actor.ts';
import { whoIs } from '../actors/who.ts';
import { stepsFromHero } from '../floor/ground.ts';
import { heroSees } from '../floor/sight.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { isLit } from '../light/light.ts';
import { hasStatusThat } from '../queries/numbers.ts';
import type { Actor, Creature } from '../run.ts';
import { conceals } from '../tiles/footing.ts';
import { traitsOf } from '../traits/trait.ts';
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
    if (!game.cache.map.isInLine(creature)) return;

    heedGlow(game, creature);
    if (noticesHero(game, creature)) suspect(game, creature);
  } else if (game.run.tick >= mind.decidesAt) {
    if (noticesHero(game, creature)) alert(game, creature);
    else search(game, creature);
  }
}

/** What the hero makes of the creature: the first sight or sound of it is news. */
export function beSensed(game: Game, creature: Creature): void {
  if (creature.sighted || (creature.dormant && !game.cache.map.isVisible(creature))) return;

  if (heroSees(game, creature)) {
    creature.sighted = true;
    emit(game, { type: 'enemySighted', who: whoIs(game, creature), boss: creature.boss });
  } else if (!creature.heard && isInEarshot(game, creature)) {
    creature.heard = true;
    emit(game, { type: 'enemyHeard', at: cellOf(creature) });
  }
}

export function isInEarshot(game: Game, creature: Creature): boolean {
  return stepsFromHero(game, creature) <= rulesOf(game).noise.ripples && !isDisguised(game, creature);
}

export function isDisguised(game: Game, creature: Creature): boolean {
  return !creature.mind.wary && hasTrait(game, creature, 'disguised');
}

/** An alert creature looks every way at once. */
export function seesTarget(game: Game, creature: Creature): boolean {
  const target = targetOf(game, creature);
  if (creature.mind.awareness !== 'alert' || !hasLineTo(game, creature, target)) return false;
  const own = isHero(target) ? ownSense(game, creature) : undefined;
  if (own === false) return false;

  // A hero in the dark can be shot at only from as near as they could see it.
  const { shutteredRange } = rulesOf(game).sight;
  const isInTheDark = isHero(target) && !isLit(game, target) && own === undefined;
  if (isInTheDark)
    return withinRadius(creature, target, Math.max(shutteredRange, detectionRange(game, creature, target)));

  // It never sees less for being alert, or it would give up on a hero whom it then noticed again.
  const range = Math.max(monsterOf(game, creature).ai.aggroRadius, detectionRange(game, creature, target));
  return withinRadius(creature, target, range);
}

/** The cells in which a creature that is not alert would see the hero, with the lantern as it is. */
export function watchedCells(game: Game, creature: Creature): Cell[] {
  const isWatching = !creature.dormant && creature.mind.awareness !== 'alert' && !isAlly(creature);
  if (!isWatching || ownSense(game, creature) !== undefined) return [];

  const { views, grid, tiles } = game.cache;
  const cells: Cell[] = [];

  for (const index of views.from(indexOf(grid, creature), monsterOf(game, creature).stats.detectionRange)) {
    const cell = tiles.terrain[index] !== 'wall' && cellAt(grid, index);
    if (
      cell &&
      !sameCell(cell, creature) &&
      watches(game, creature, cell) &&
      !conceals(game, cell, creature)
    ) {
      cells.push(cell);
    }
  }
  return cells;
}

function noticesHero(game: Game, creature: Creature): boolean {
  const { hero } = game.run;
  return hasLineTo(game, creature, hero) && (ownSense(game, creature) ?? watches(game, creature, hero));
}

function watches(game: Game, creature: Creature, cell: Cell): boolean {
  return (
    inCone(creature, creature.facing, cell) &&
    withinRadius(creature, cell, detectionRange(game, creature, cell))
  );
}

/** It sees a hero at a lit cell from afar, and one in the dark only close by. */
function detectionRange(game: Game, creature: Creature, cell: Cell): number {
  const range = monsterOf(game, creature).stats.detectionRange;
  const wouldBeLit = !game.run.hero.shuttered || isLit(game, cell);

  return wouldBeLit ? range : Math.min(range, rulesOf(game).sight.shutteredDetection);
}

/** An open lantern close by makes it turn round, so an ambush needs the dark. */
function heedGlow(game: Game, creature: Creature): void {
  const { hero, tick } = game.run;
  if (hero.shuttered || creature.heldUntil > tick) return;

  const range = Math.min(rulesOf(game).sight.glowRange, monsterOf(game, creature).stats.detectionRange);
  if (
    withinRadius(creature, hero, range) &&
    ownSense(game, creature) === undefined &&
    hasLineTo(game, creature, hero)
  ) {
    creature.facing = directionToward(creature, hero);
  }
}

/** Whether it makes the hero out by a sense that a trait gives it in place of eyes. Undefined if it has none. */
function ownSense(game: Game, creature: Creature): boolean | undefined {
  for (const { trait, bearer } of traitsOf(game, creature)) {
    const makesOut = trait.makesOutHero?.(bearer);
    if (makesOut !== undefined) return makesOut;
  }
  return undefined;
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

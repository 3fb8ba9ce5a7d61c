import { type Cell, cellOf } from '../../core/cell.ts';
import { type Direction, directionToward } from '../../core/direction.ts';
import { ticksIn } from '../../core/ticks.ts';
import { hasTrait, isAlive, isAlly, monsterOf } from '../actors/actor.ts';
import { whoIs } from '../actors/who.ts';
import { hastenHunt } from '../director/gauge.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import type { Awareness } from '../perception.ts';
import type { Creature } from '../run.ts';

/** How many times a searching creature turns to look before it gives up. */
export const GLANCES = 3;

/** It faces the noise at once. `way` is the first step toward it. */
export function hear(game: Game, creature: Creature, at: Cell, way: Direction | undefined): void {
  const { mind } = creature;

  // One that has lost its quarry in the dark goes by ear.
  if (mind.awareness === 'alert' && mind.lastSawAt < game.run.tick - 1) mind.lastKnown = cellOf(at);
  if (
    creature.dormant ||
    isDeaf(game, creature) ||
    mind.awareness === 'alert' ||
    mind.awareness === 'suspicious'
  )
    return;

  if (way && creature.heldUntil <= game.run.tick) creature.facing = way;
  if (mind.awareness === 'unaware') stir(game, creature);

  mind.noise = cellOf(at);
  mind.lastKnown = null;
  search(game, creature);
}

/** It stops and stares. */
export function suspect(game: Game, creature: Creature): void {
  const { hero, tick } = game.run;

  creature.mind.noise = cellOf(hero);
  creature.mind.decidesAt = tick + ticksIn(rulesOf(game).enemies.suspicionTime);
  changeAwareness(game, creature, 'suspicious');
}

/** It knows where the hero is, and so do the allies within its `aggroRadius` in steps. */
export function alert(game: Game, creature: Creature, cries = true): void {
  if (!isAlive(creature) || creature.dormant || isAlly(creature)) return;

  const wasAlert = creature.mind.awareness === 'alert';
  lockOn(game, creature);
  if (wasAlert || !cries) return;

  hastenHunt(game, rulesOf(game).hunt.alarm);
  const { aggroRadius } = monsterOf(game, creature).ai;
  const cry = game.cache.scratch.measureFrom(creature, aggroRadius);
  for (const ally of game.run.floor.enemies) {
    if (!ally.dormant && cry.stepsTo(ally) <= aggroRadius && !hasTrait(game, ally, 'disguised'))
      lockOn(game, ally);
  }
}

/** It gives up the chase, and will search where it last knew the hero to be. */
export function loseTrack(game: Game, creature: Creature): void {
  if (creature.mind.awareness !== 'alert') return;

  search(game, creature);
  emit(game, { type: 'encounterResolved', who: whoIs(game, creature), how: 'escaped' });
}

export function search(game: Game, creature: Creature): void {
  creature.mind.glances = GLANCES;
  changeAwareness(game, creature, 'searching');
}

export function calmDown(game: Game, creature: Creature): void {
  creature.mind.noise = null;
  creature.mind.lastKnown = null;
  changeAwareness(game, creature, 'unaware');
}

/** What lies in wait, or is stone, does not give itself away for a noise. */
function isDeaf(game: Game, creature: Creature): boolean {
  return hasTrait(game, creature, 'disguised') || hasTrait(game, creature, 'stony');
}

function lockOn(game: Game, creature: Creature): void {
  const { hero, tick } = game.run;
  const { mind } = creature;

  mind.lastKnown = cellOf(hero);
  mind.lastSawAt = tick;
  if (mind.awareness === 'alert') return;

  mind.awareness = 'alert';
  mind.wary = true;
  mind.noise = null;
  mind.astray = true;

  const isFreeToTurn = creature.heldUntil <= tick && !hasTrait(game, creature, 'slowTurning');
  if (isFreeToTurn && game.cache.map.isInLine(creature)) creature.facing = directionToward(creature, hero);
  stir(game, creature);
  emit(game, { type: 'enemyDetectedHero', who: whoIs(game, creature) });
}

function changeAwareness(game: Game, creature: Creature, awareness: Exclude<Awareness, 'alert'>): void {
  if (creature.mind.awareness === awareness) return;

  creature.mind.awareness = awareness;
  if (awareness !== 'unaware') creature.mind.astray = true;
  emit(game, { type: 'awarenessChanged', who: whoIs(game, creature), awareness });
}

/** Breaks off a pause, or the slow end of a patrol's step. */
function stir({ run }: Game, creature: Creature): void {
  creature.busyUntil = Math.max(run.tick, creature.heldUntil, creature.motion?.endsAt ?? 0);
}

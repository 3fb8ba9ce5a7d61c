import { type Cell, cellOf } from '../../core/cell.ts';
import { type Direction, directionToward } from '../../core/direction.ts';
import { ticksIn } from '../../core/ticks.ts';
import { isAlive, monsterOf } from '../actors/actor.ts';
import { whoIs } from '../actors/who.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import type { Awareness } from '../perception.ts';
import type { Enemy } from '../run.ts';

/** How many times a searching enemy turns to look before it gives up. */
export const GLANCES = 3;

/** It faces the noise at once. `way` is the first step toward it. */
export function hear(game: Game, enemy: Enemy, at: Cell, way: Direction | undefined): void {
  const { mind } = enemy;
  if (enemy.dormant || mind.awareness === 'alert' || mind.awareness === 'suspicious') return;

  if (way && enemy.heldUntil <= game.run.tick) enemy.facing = way;
  if (mind.awareness === 'unaware') stir(game, enemy);

  mind.noise = cellOf(at);
  mind.lastKnown = null;
  search(game, enemy);
}

/** It stops and stares. */
export function suspect(game: Game, enemy: Enemy): void {
  const { hero, tick } = game.run;

  enemy.mind.noise = cellOf(hero);
  enemy.mind.decidesAt = tick + ticksIn(rulesOf(game).enemies.suspicionTime);
  changeAwareness(game, enemy, 'suspicious');
}

/** It knows where the hero is, and so do the allies within its `aggroRadius` in steps. */
export function alert(game: Game, enemy: Enemy): void {
  if (!isAlive(enemy) || enemy.dormant) return;

  const wasAlert = enemy.mind.awareness === 'alert';
  lockOn(game, enemy);
  if (wasAlert) return;

  const { aggroRadius } = monsterOf(game, enemy).ai;
  const cry = game.cache.scratch.measureFrom(enemy, aggroRadius);
  for (const ally of game.run.floor.enemies) {
    if (!ally.dormant && cry.stepsTo(ally) <= aggroRadius) lockOn(game, ally);
  }
}

/** It gives up the chase, and will search where it last knew the hero to be. */
export function loseTrack(game: Game, enemy: Enemy): void {
  if (enemy.mind.awareness !== 'alert') return;

  search(game, enemy);
  emit(game, { type: 'encounterResolved', who: whoIs(game, enemy), how: 'escaped' });
}

export function search(game: Game, enemy: Enemy): void {
  enemy.mind.glances = GLANCES;
  changeAwareness(game, enemy, 'searching');
}

export function calmDown(game: Game, enemy: Enemy): void {
  enemy.mind.noise = null;
  enemy.mind.lastKnown = null;
  changeAwareness(game, enemy, 'unaware');
}

function lockOn(game: Game, enemy: Enemy): void {
  const { hero, tick } = game.run;
  const { mind } = enemy;

  mind.lastKnown = cellOf(hero);
  mind.lastSawAt = tick;
  if (mind.awareness === 'alert') return;

  mind.awareness = 'alert';
  mind.noise = null;
  mind.astray = true;
  if (game.cache.map.isInLine(enemy)) enemy.facing = directionToward(enemy, hero);
  stir(game, enemy);
  emit(game, { type: 'enemyDetectedHero', who: whoIs(game, enemy) });
}

function changeAwareness(game: Game, enemy: Enemy, awareness: Exclude<Awareness, 'alert'>): void {
  if (enemy.mind.awareness === awareness) return;

  enemy.mind.awareness = awareness;
  if (awareness !== 'unaware') enemy.mind.astray = true;
  emit(game, { type: 'awarenessChanged', who: whoIs(game, enemy), awareness });
}

/** Breaks off a pause, or the slow end of a patrol's step. */
function stir({ run }: Game, enemy: Enemy): void {
  enemy.busyUntil = Math.max(run.tick, enemy.heldUntil, enemy.motion?.endsAt ?? 0);
}

import type { Cell } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { clamp } from '../../core/numbers.ts';
import { monsterOf } from '../actors/actor.ts';
import { moveTo, swapPlaces } from '../actors/motion.ts';
import { ticksFor } from '../actors/timing.ts';
import { EnemyState, hasState } from '../enemy-state.ts';
import { enemyAt, isFree } from '../floor/ground.ts';
import { type Game, rulesOf } from '../game.ts';
import type { Enemy } from '../run.ts';
import { terrainOf } from '../terrain/terrain-rule.ts';
import { traitSpeed } from '../traits/trait.ts';

export type Gait = 'patrol' | 'walk' | 'chase';

/** A slow step is a short slide and then a rest, so that the picture is never long on the wrong cell. */
const LONGEST_SLIDE = 30;

/** How soon an enemy with nothing to do thinks again. */
const BIDE_TICKS = 6;

export function bide({ run }: Game, enemy: Enemy, ticks = BIDE_TICKS): void {
  enemy.busyUntil = run.tick + ticks;
}

/** One step of a shortest way, or a wait if someone is in it. False if it is there, or cannot go. */
export function stepToward(game: Game, enemy: Enemy, goal: Cell, gait: Gait): boolean {
  const next = game.cache.pathfinder.path(enemy, goal)?.[1];
  if (!next || speedOf(game, enemy, gait) === 0 || !mayGo(game, enemy, next)) return false;

  if (!stepTo(game, enemy, next, gait)) {
    enemy.facing = directionToward(enemy, next);
    bide(game, enemy);
  }
  return true;
}

/** Steps to a neighbouring cell, if it can. */
export function stepTo(game: Game, enemy: Enemy, to: Cell, gait: Gait): boolean {
  const speed = speedOf(game, enemy, gait) * (terrainOf(game).speedInto?.(game, enemy, to) ?? 1);
  const other = enemyAt(game, to);
  const isOpen = other ? givesWay(game, other, enemy) : isFree(game, to);
  if (speed === 0 || !isOpen || !mayGo(game, enemy, to)) return false;

  const ticks = ticksFor(game, enemy, 1 / speed);
  const slide = Math.min(ticks, LONGEST_SLIDE);

  enemy.facing = directionToward(enemy, to);
  enemy.busyUntil = game.run.tick + ticks;
  if (other) {
    other.busyUntil = Math.max(other.busyUntil, game.run.tick + slide);
    swapPlaces(game, enemy, other, 'step', slide);
  } else {
    moveTo(game, enemy, to, 'step', slide);
  }
  return true;
}

/** A Defensive enemy never strays past `aggroRadius` steps from its post. Thrown past it, it may come back. */
export function mayGo(game: Game, enemy: Enemy, to: Cell): boolean {
  const { behavior, aggroRadius } = monsterOf(game, enemy).ai;
  const [post] = enemy.mind.patrol;
  if (behavior !== 'Defensive' || !post) return true;

  const fromPost = game.cache.scratch.measureUntil(post, to);
  const steps = fromPost.stepsTo(to);
  return steps <= aggroRadius || steps < fromPost.stepsTo(enemy);
}

/**
 * Two patrols that meet in a corridor squeeze past each other, or they would stand there for ever. One that cannot
 * be hurt lets its guards by too, or with a guard at its back it could be neither vaulted nor killed.
 */
function givesWay(game: Game, other: Enemy, comer: Enemy): boolean {
  const { tick } = game.run;
  const isStill = (other.motion?.endsAt ?? 0) <= tick && other.heldUntil <= tick;
  const isAWall = hasState(other, EnemyState.INVULNERABLE) && !hasState(comer, EnemyState.INVULNERABLE);

  return isStill && (other.mind.awareness !== 'alert' || isAWall) && mayGo(game, other, comer);
}

function speedOf(game: Game, enemy: Enemy, gait: Gait): number {
  const { stats, ai } = monsterOf(game, enemy);
  const { patrolShare, patrolPaceMin, patrolPaceMax } = rulesOf(game).enemies;
  const patrol = stats.moveSpeed && clamp(stats.moveSpeed * patrolShare, patrolPaceMin, patrolPaceMax);

  return { patrol, walk: stats.moveSpeed, chase: ai.chaseSpeed }[gait] * traitSpeed(game, enemy);
}

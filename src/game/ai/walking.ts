import type { Cell } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { clamp } from '../../core/numbers.ts';
import { cheapestPath } from '../../world/cheapest-path.ts';
import { perform } from '../actions/action.ts';
import { areFriends, hasAnyType, isAlly, monsterOf } from '../actors/actor.ts';
import { EnemyState, hasState } from '../enemy-state.ts';
import { creatureAt, isFree } from '../floor/ground.ts';
import { type Game, rulesOf } from '../game.ts';
import type { Creature } from '../run.ts';
import { traitSpeed } from '../traits/trait.ts';

export type Gait = 'patrol' | 'walk' | 'chase';

/** How soon a creature with nothing to do thinks again. */
const BIDE_TICKS = 6;

export function bide({ run }: Game, creature: Creature, ticks = BIDE_TICKS): void {
  creature.busyUntil = run.tick + ticks;
}

/** One step of the best way, or a wait if someone is in it. False if it is there, or cannot go. */
export function stepToward(game: Game, creature: Creature, goal: Cell, gait: Gait): boolean {
  const next = wayTo(game, creature, goal)?.[1];
  if (!next || speedOf(game, creature, gait) === 0 || !mayGo(game, creature, next)) return false;

  if (!stepTo(game, creature, next, gait)) {
    creature.facing = directionToward(creature, next);
    bide(game, creature);
  }
  return true;
}

/** Steps to a neighbouring cell, if it can. */
export function stepTo(game: Game, creature: Creature, to: Cell, gait: Gait): boolean {
  const pace = speedOf(game, creature, gait);
  const other = creatureAt(game, to);
  const isOpen = other ? givesWay(game, other, creature) : isFree(game, to);
  if (pace === 0 || !isOpen || !mayGo(game, creature, to)) return false;

  return perform(game, creature, { type: 'step', direction: directionToward(creature, to), pace });
}

/** The shortest way, or the cheapest if the floor has tiles that are worth going round. */
function wayTo(game: Game, creature: Creature, goal: Cell): Cell[] | null {
  const { grid, tiles, pathfinder } = game.cache;
  const shunned = tiles.present.filter(
    ({ danger, spares }) => danger > 0 && !hasAnyType(game, creature, spares),
  );
  if (shunned.length === 0) return pathfinder.path(creature, goal);

  return cheapestPath(grid, creature, goal, (index) =>
    tiles.atIndex(index).reduce((toll, tile) => toll + (shunned.includes(tile) ? tile.danger : 0), 0),
  );
}

/** A Defensive creature never strays past `aggroRadius` steps from its post. Thrown past it, it may come back. */
export function mayGo(game: Game, creature: Creature, to: Cell): boolean {
  const { behavior, aggroRadius } = monsterOf(game, creature).ai;
  const [post] = creature.mind.patrol;
  if (behavior !== 'Defensive' || !post || isAlly(creature)) return true;

  const fromPost = game.cache.scratch.measureUntil(post, to);
  const steps = fromPost.stepsTo(to);
  return steps <= aggroRadius || steps < fromPost.stepsTo(creature);
}

/**
 * Two patrols that meet in a corridor squeeze past each other, or they would stand there for ever. One that cannot
 * be hurt lets its guards by too, or with a guard at its back it could be neither vaulted nor killed.
 */
function givesWay(game: Game, other: Creature, comer: Creature): boolean {
  const { tick } = game.run;
  const isStill = (other.motion?.endsAt ?? 0) <= tick && other.heldUntil <= tick;
  const isAWall = hasState(other, EnemyState.INVULNERABLE) && !hasState(comer, EnemyState.INVULNERABLE);

  return (
    areFriends(other, comer) &&
    isStill &&
    (other.mind.awareness !== 'alert' || isAWall) &&
    mayGo(game, other, comer)
  );
}

function speedOf(game: Game, creature: Creature, gait: Gait): number {
  const { stats, ai } = monsterOf(game, creature);
  const { patrolShare, patrolPaceMin, patrolPaceMax } = rulesOf(game).enemies;
  const patrol = stats.moveSpeed && clamp(stats.moveSpeed * patrolShare, patrolPaceMin, patrolPaceMax);

  return { patrol, walk: stats.moveSpeed, chase: ai.chaseSpeed }[gait] * traitSpeed(game, creature);
}

import type { Cell } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { clamp } from '../../core/numbers.ts';
import { cheapestPath } from '../../world/cheapest-path.ts';
import { distanceFrom } from '../../world/rect.ts';
import { perform } from '../actions/action.ts';
import { actorWithId, areFriends, isAlly, isHero, monsterOf } from '../actors/actor.ts';
import { EnemyState, hasState } from '../enemy-state.ts';
import { arenaOf } from '../floor/arena.ts';
import { canEnter, creatureAt } from '../floor/ground.ts';
import { type Game, rulesOf } from '../game.ts';
import type { Creature } from '../run.ts';
import { bears, feels } from '../tiles/footing.ts';
import { traitSpeed } from '../traits/trait.ts';
import { turnTo } from './facing.ts';

export type Gait = 'patrol' | 'walk' | 'chase';

/** How many cells past its room's door a guard will follow. */
const GUARD_LEASH = 3;

/** How many steps farther a servant walks to go round a master who will never move. */
const ROUND_A_BOSS = 8;

/** How soon a creature with nothing to do thinks again. */
const BIDE_TICKS = 6;

export function bide({ run }: Game, creature: Creature, ticks = BIDE_TICKS): void {
  creature.busyUntil = Math.max(creature.heldUntil, run.tick + ticks);
}

/** One step of the best way, or a wait if someone is in it. False if it is there, or cannot go. */
export function stepToward(game: Game, creature: Creature, goal: Cell, gait: Gait): boolean {
  const next = wayTo(game, creature, goal)?.[1];
  if (!next || speedOf(game, creature, gait) === 0 || !mayGo(game, creature, next)) return false;

  if (!stepTo(game, creature, next, gait)) {
    turnTo(game, creature, directionToward(creature, next));
    bide(game, creature);
  }
  return true;
}

/** Steps to a neighbouring cell, if it can. */
export function stepTo(game: Game, creature: Creature, to: Cell, gait: Gait): boolean {
  const pace = speedOf(game, creature, gait);
  const other = creatureAt(game, to);
  const isOpen = other ? givesWay(game, other, creature) : canEnter(game, creature, to);
  if (pace === 0 || !isOpen || !mayGo(game, creature, to)) return false;

  const direction = directionToward(creature, to);
  return !turnTo(game, creature, direction) || perform(game, creature, { type: 'step', direction, pace });
}

/** The shortest way, unless that leads through danger and there is a way round that is worth it. */
function wayTo(game: Game, creature: Creature, goal: Cell): Cell[] | null {
  const { grid, tiles, pathfinder } = game.cache;
  const master = creature.master === null ? undefined : actorWithId(game, creature.master);
  const rootedAt = master && !isHero(master) && isRootedBoss(game, master) && indexOf(grid, master);
  const tollOf = (index: number) =>
    tiles.atIndex(index).reduce(
      (toll, tile) => {
        if (!feels(game, creature, tile)) return toll;
        return toll + (tile.chasm ? Number.POSITIVE_INFINITY : tile.danger);
      },
      index === rootedAt ? ROUND_A_BOSS : 0,
    );

  const shortest = pathfinder.path(creature, goal);
  const isSafe = shortest?.every((cell, step) => step === 0 || tollOf(indexOf(grid, cell)) === 0) ?? true;
  return isSafe ? shortest : cheapestPath(grid, creature, goal, tollOf);
}

/** A boss keeps to its arena, a guard near its room, and a Defensive monster near its post. Each may come back. */
export function mayGo(game: Game, creature: Creature, to: Cell): boolean {
  const { behavior, aggroRadius } = monsterOf(game, creature).ai;
  const {
    patrol: [post],
    room,
    sallying,
    awareness,
  } = creature.mind;

  const arena = creature.boss && arenaOf(game, creature);
  if (arena) return distanceFrom(arena, to) <= distanceFrom(arena, creature);
  if (room) {
    const isWithin = distanceFrom(room, to) <= (awareness === 'alert' ? GUARD_LEASH : 1);
    return isWithin || (sallying && awareness === 'alert') || isHomeward(game, creature, to);
  }
  if (behavior !== 'Defensive' || !post || isAlly(creature)) return true;

  const fromPost = game.cache.scratch.measureUntil(post, to);
  const steps = fromPost.stepsTo(to);
  return steps <= aggroRadius || steps < fromPost.stepsTo(creature);
}

function isHomeward(game: Game, guard: Creature, to: Cell): boolean {
  const [post = guard] = guard.mind.patrol;
  const fromPost = game.cache.scratch.measureUntil(post, guard);

  return fromPost.stepsTo(to) < fromPost.stepsTo(guard);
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
    !isRootedBoss(game, other) &&
    (isAWall || (isStill && other.mind.awareness !== 'alert' && speedOf(game, other, 'walk') > 0)) &&
    mayGo(game, other, comer) &&
    bears(game, other, comer) &&
    bears(game, comer, other)
  );
}

function isRootedBoss(game: Game, creature: Creature): boolean {
  return creature.boss && speedOf(game, creature, 'chase') === 0;
}

export function speedOf(game: Game, creature: Creature, gait: Gait): number {
  const { stats, ai } = monsterOf(game, creature);
  const { patrolShare, patrolPaceMin, patrolPaceMax } = rulesOf(game).enemies;
  const patrol = stats.moveSpeed && clamp(stats.moveSpeed * patrolShare, patrolPaceMin, patrolPaceMax);

  return { patrol, walk: stats.moveSpeed, chase: ai.chaseSpeed }[gait] * traitSpeed(game, creature);
}

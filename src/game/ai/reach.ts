import { distanceSquared } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { monsterOf } from '../actors/actor.ts';
import { actorAt, lineAhead } from '../floor/ground.ts';
import type { Game } from '../game.ts';
import type { Creature } from '../run.ts';
import { targetOf } from './targets.ts';

/** How many cells its plain blow covers. */
export function blowReach(game: Game, creature: Creature): number {
  const { attackRange } = monsterOf(game, creature).stats;
  return attackRange < 1 ? 0 : Math.ceil(attackRange);
}

/** Whether its plain blow would reach its target, if it turned that way. */
export function isInReach(game: Game, creature: Creature): boolean {
  const target = targetOf(game, creature);
  const reach = blowReach(game, creature);
  if (distanceSquared(creature, target) > reach * reach) return false;

  const line = lineAhead(game, creature, directionToward(creature, target), reach);
  // A queue in a corridor would otherwise run each other through.
  return line.map((cell) => actorAt(game, cell)).find((actor) => actor !== undefined) === target;
}

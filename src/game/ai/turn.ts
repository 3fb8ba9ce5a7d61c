import { directionToward } from '../../core/direction.ts';
import { landWindUp, perform } from '../actions/action.ts';
import { isAlive, isEnemy, monsterOf } from '../actors/actor.ts';
import { isReady, startCooldown, ticksFor } from '../actors/timing.ts';
import type { Game } from '../game.ts';
import type { Creature } from '../run.ts';
import { tickStatuses } from '../statuses/tick.ts';
import { traitsOf } from '../traits/trait.ts';
import { turnTo } from './facing.ts';
import { blowReach, isInReach } from './reach.ts';
import { beSensed, seesTarget, sense } from './senses.ts';
import { targetOf } from './targets.ts';
import { decide } from './tree.ts';

export function tickCreature(game: Game, creature: Creature): void {
  if (!creature.dormant) act(game, creature);
  if (isAlive(creature) && isEnemy(creature)) beSensed(game, creature);
}

/** Almost any of these can be the death of it: poison, its own recoil, a relic's answer to its blow. */
function act(game: Game, creature: Creature): void {
  if (creature.statuses.length > 0) tickStatuses(game, creature);
  if (creature.windUp && isAlive(creature)) landWindUp(game, creature);

  for (const { trait, bearer } of traitsOf(game, creature)) {
    if (isAlive(creature)) trait.onTick?.(bearer);
  }
  if (!isAlive(creature)) return;

  sense(game, creature);
  // The tree goes first, so that one who could do either leads with a skill.
  if (creature.busyUntil <= game.run.tick && creature.mind.awareness !== 'suspicious') decide(game, creature);
  if (creature.mind.awareness === 'alert' && isAlive(creature)) lungeIfInReach(game, creature);
}

/** The plain blow needs no place in a tree, and starts even in mid-step, so running past has a price. */
function lungeIfInReach(game: Game, creature: Creature): void {
  const isFree = game.run.tick >= creature.heldUntil && isReady(game, creature, 'blow');
  if (
    !isFree ||
    creature.mind.awareness !== 'alert' ||
    !isInReach(game, creature) ||
    !seesTarget(game, creature)
  )
    return;
  if (!turnTo(game, creature, directionToward(creature, targetOf(game, creature)))) return;

  startCooldown(
    game,
    creature,
    'blow',
    ticksFor(game, creature, monsterOf(game, creature).stats.attackCooldown),
  );
  perform(game, creature, { type: 'blow', reach: blowReach(game, creature) });
}

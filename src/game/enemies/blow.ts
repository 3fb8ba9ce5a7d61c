import { distanceSquared } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { monsterOf } from '../actors/actor.ts';
import { hold, ticksFor } from '../actors/timing.ts';
import { whoIs } from '../actors/who.ts';
import { attack, makeFightNoise } from '../combat/attack.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import type { Enemy } from '../run.ts';
import { seesHero } from './senses.ts';

/** The plain blow is a reflex, outside the tree: it starts even in mid-step, so running past has a price. */
export function lungeIfInReach(game: Game, enemy: Enemy): void {
  const { hero, tick } = game.run;
  if (tick < enemy.blowReadyAt || tick < enemy.heldUntil || !seesHero(game, enemy)) return;

  const { attackRange, attackCooldown } = monsterOf(game, enemy).stats;
  if (distanceSquared(enemy, hero) > attackRange * attackRange) return;

  const { blowWindUp, blowRecovery } = rulesOf(game).enemies;
  const landsAt = tick + ticksFor(game, enemy, blowWindUp);

  enemy.facing = directionToward(enemy, hero);
  enemy.lunge = { startsAt: tick, landsAt };
  enemy.blowReadyAt = tick + ticksFor(game, enemy, attackCooldown);
  hold(game, enemy, ticksFor(game, enemy, blowWindUp + blowRecovery));
  emit(game, { type: 'lunged', who: whoIs(game, enemy), landsAt });
}

/** It lands wherever the hero has moved. If it could be dodged, stepping back would win every fight unhurt. */
export function landBlow(game: Game, enemy: Enemy): void {
  if (!enemy.lunge || game.run.tick < enemy.lunge.landsAt) return;

  const power = rulesOf(game).enemies.blowPower;
  attack(game, { by: enemy, target: game.run.hero, power, cause: { kind: 'blow' } });
  enemy.lunge = null;
  makeFightNoise(game, enemy, []);
}

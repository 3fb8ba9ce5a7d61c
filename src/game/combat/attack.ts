import { typeFactor } from '../../content/type-chart.ts';
import { isEnemy, isHero, statusOf, typesOf } from '../actors/actor.ts';
import { alert } from '../ai/awareness.ts';
import type { Cause } from '../events.ts';
import { makeNoise } from '../floor/noise.ts';
import { dice, type Game, rulesOf } from '../game.ts';
import { fireRelics, perk } from '../hero/relics.ts';
import { damageOf } from '../queries/numbers.ts';
import type { Actor, Creature } from '../run.ts';
import { endStatus, endStatusesThat, fireHooks, kindsOn } from '../statuses/statuses.ts';
import { dealDamage, type Hit, reportUnharmed, turnsAway } from './damage.ts';

interface Attack {
  by: Actor;
  target: Actor;
  power: number;
  cause: Cause;
  /** A strike and a plain blow have none. */
  type?: string;
  /** Out of 100. Without it the attack never misses. */
  accuracy?: number;
  /** Multiplies the damage. */
  boost?: number;
}

export interface Landed {
  damage: number;
  ambush: boolean;
}

const SURE = 100;

/** One actor's attack on another, from the roll to hit onward. Null if it came to nothing. */
export function attack(game: Game, attempt: Attack): Landed | null {
  const { by, target } = attempt;
  const victim = !isEnemy(by) && isEnemy(target) ? target : undefined;
  const ambush = victim !== undefined && isHero(by) && isOffGuard(game, victim);
  const landed = resolve(game, attempt, ambush);

  if (by.faction !== target.faction) endStatusesThat(game, by, (kind) => kind.hides);
  if (victim) alert(game, victim);
  if (landed?.damage) for (const kind of kindsOn(game, target)) fireHooks(game, target, kind, 'hurt');
  if (landed?.ambush) fireRelics(game, 'ambush', target);
  if (landed?.damage && isHero(target)) fireRelics(game, 'hurt', by);
  return landed;
}

export function makeFightNoise(game: Game, by: Actor, hits: readonly Landed[], steps?: number): void {
  const hushed = hits.some((hit) => hit.ambush) && perk(game, 'silentAmbush');
  if (!hushed) makeNoise(game, by, steps ?? rulesOf(game).noise.fight);
}

function isOffGuard(game: Game, enemy: Creature): boolean {
  const ailment = perk(game, 'ambushesAiling');
  return (
    enemy.mind.awareness !== 'alert' || (ailment !== undefined && statusOf(enemy, ailment) !== undefined)
  );
}

function resolve(game: Game, attempt: Attack, ambush: boolean): Landed | null {
  const { by, target, power, cause, type, accuracy = SURE } = attempt;
  const factor = type ? typeFactor(game.content, type, typesOf(game, target)) : 1;
  const hit: Hit = {
    by,
    target,
    cause,
    typeFactor: factor,
    ambush,
    amount: amountOf(game, attempt, factor, ambush),
  };

  const missed = !ambush && accuracy < SURE && !dice(game, 'combat').chance(accuracy / SURE);
  const why = missed ? 'missed' : factor === 0 ? 'immune' : turnsAway(game, hit);
  if (why) {
    reportUnharmed(game, hit, why);
    return null;
  }
  if (power === 0) return { damage: 0, ambush: false };

  const damage = dealDamage(game, hit);
  const spentAilment = ambush && perk(game, 'ambushesAiling');
  if (spentAilment) endStatus(game, target, spentAilment);
  return { damage, ambush };
}

function amountOf(game: Game, { by, target, power, boost }: Attack, factor: number, ambush: boolean): number {
  const damage = damageOf(game.cache.design, { by, target, power, boost, typeFactor: factor });
  if (!ambush) return damage;

  const { combat } = rulesOf(game);
  return Math.floor(damage * (!isHero(target) && target.boss ? combat.bossAmbush : combat.ambush));
}

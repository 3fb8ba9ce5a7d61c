import { typeFactor } from '../../content/type-chart.ts';
import { isAdjacent } from '../../core/cell.ts';
import { isEnemy, isHero, statusOf, typesOf } from '../actors/actor.ts';
import { startCooldown } from '../actors/timing.ts';
import { alert } from '../ai/awareness.ts';
import type { Cause } from '../events.ts';
import { makeNoise } from '../floor/noise.ts';
import { dice, type Game, rulesOf } from '../game.ts';
import { fireRelics, perk } from '../hero/relics.ts';
import { ambushFactor, damageOf, hasStatusThat, openingFactor } from '../queries/numbers.ts';
import type { Actor, Creature } from '../run.ts';
import { endStatus, endStatusesThat, fireHooks, kindsOn } from '../statuses/statuses.ts';
import { provoke } from '../traits/trait.ts';
import { dealDamage, type Hit, reportUnharmed, turnsAway } from './damage.ts';

interface Attack {
  by: Actor;
  target: Actor;
  power: number;
  cause: Cause;
  /** A strike and a plain blow have none. */
  type?: string;
  /** Out of 100. Without it the attack never grazes. */
  accuracy?: number;
  /** Multiplies the damage. */
  boost?: number;
}

export interface Landed {
  damage: number;
  ambush: boolean;
  /** A graze carries no effect. */
  graze: boolean;
}

const SURE = 100;

/** One actor's attack on another, from the roll to hit onward. Null if it came to nothing. */
export function attack(game: Game, attempt: Attack): Landed | null {
  const { by, target } = attempt;
  const victim = !isEnemy(by) && isEnemy(target) ? target : undefined;
  const ambush = victim !== undefined && isHero(by) && isOffGuard(game, victim);

  // Before the hit, since a kill may hide its maker afresh.
  if (by.faction !== target.faction) endStatusesThat(game, by, (kind) => kind.hides);

  if (victim && attempt.type) provoke(game, victim, { by: 'hit', type: attempt.type });

  const landed = resolve(game, attempt, ambush);
  if (victim) alert(game, victim);
  if (landed?.damage) {
    for (const kind of kindsOn(game, target)) fireHooks(game, target, kind, 'hurt');
    endStatusesThat(game, target, (kind) => kind.endsWhenHit);
  }
  if (landed?.ambush) fireRelics(game, 'ambush', target);
  if (landed?.damage && isHero(target)) fireRelics(game, 'hurt', by);
  return landed;
}

export function makeFightNoise(game: Game, by: Actor, hits: readonly Landed[], steps?: number): void {
  const hushed = hits.some((hit) => hit.ambush) && perk(game, 'silentAmbush');
  if (!hushed) makeNoise(game, by, steps ?? rulesOf(game).noise.fight);
}

/** It must suspect nothing, or have lost the hero in smoke. A guard is fooled only once. */
export function isOffGuard(game: Game, enemy: Creature): boolean {
  const { awareness, room, wary } = enemy.mind;
  const ailment = perk(game, 'ambushesAiling');
  if (ailment !== undefined && statusOf(enemy, ailment)) return true;
  if (awareness === 'alert') return false;

  const isHeroHidden = hasStatusThat(game.cache.design, game.run.hero, (kind) => kind.hides);
  return isHeroHidden || (awareness === 'unaware' && !(room && wary));
}

function resolve(game: Game, attempt: Attack, ambush: boolean): Landed | null {
  const { by, target, power, boost, cause, type, accuracy = SURE } = attempt;
  const { design } = game.cache;
  const factor = type ? typeFactor(game.content, type, typesOf(game, target)) : 1;
  const exposure = ambush ? 1 : openingFactor(design, target);
  const opening = exposure > 1;
  const graze = !ambush && !opening && accuracy < SURE && !dice(game, 'combat').chance(accuracy / SURE);

  const isBoss = !isHero(target) && target.boss;
  const edge = ambush
    ? ambushFactor(design.rules.combat, isAdjacent(by, target), isBoss)
    : graze
      ? 0.5
      : exposure;
  const plain = damageOf(design, { by, target, power, boost, typeFactor: factor });
  const amount = Math.max(1, Math.floor(plain * edge));
  const hit: Hit = { by, target, cause, typeFactor: factor, ambush, amount, graze, opening };

  const why =
    factor === 0 ? 'immune' : (turnsAway(game, hit) ?? (graze && power === 0 ? 'missed' : undefined));
  if (why) {
    reportUnharmed(game, hit, why);
    return null;
  }
  if (power === 0) return { damage: 0, ambush: false, graze };
  if (opening && isHero(by)) startCooldown(game, by, 'shove', 0);

  const damage = dealDamage(game, hit);
  const spentAilment = ambush && perk(game, 'ambushesAiling');
  if (spentAilment) endStatus(game, target, spentAilment);
  return { damage, ambush, graze };
}

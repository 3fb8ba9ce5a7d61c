import { isAlive, isHero } from '../actors/actor.ts';
import { absorb } from '../actors/health.ts';
import { whoIs } from '../actors/who.ts';
import { EnemyState, hasState } from '../enemy-state.ts';
import type { Cause, EventOf } from '../events.ts';
import { emit, type Game } from '../game.ts';
import type { Actor } from '../run.ts';
import { traitsOf } from '../traits/trait.ts';
import { die } from './death.ts';

/** Damage on its way through the pipeline. */
export interface Hit {
  by: Actor | null;
  target: Actor;
  cause: Cause;
  amount: number;
  typeFactor: number;
  ambush: boolean;
  graze?: boolean;
  opening?: boolean;
}

export type Unharmed = EventOf<'unharmed'>['why'];

/** Damage that no one aimed: poison, a trap, a spark. It cannot miss, and ignores defense. */
export function hurt(game: Game, target: Actor, amount: number, cause: Cause, by: Actor | null = null): void {
  const hit = { by, target, cause, amount: Math.max(1, Math.round(amount)), typeFactor: 1, ambush: false };
  const why = turnsAway(game, hit);

  if (!why) dealDamage(game, hit);
  // Armour would otherwise ring twice a second in a fire.
  else if (by || why !== 'armoured') reportUnharmed(game, hit, why);
}

/** The pipeline's first stage: why the hit does nothing at all, if it does not. */
export function turnsAway(game: Game, hit: Hit): Unharmed | undefined {
  const { target } = hit;
  if (isHero(target)) return undefined;
  if (hasState(target, EnemyState.INVULNERABLE)) return 'invulnerable';

  return traitsOf(game, target)
    .map(({ trait, bearer }) => trait.turnsAway?.(bearer, hit))
    .find((why) => why !== undefined);
}

/** The rest: the shield soaks, traits cap what is left, health falls, traits react. Gives the damage done. */
export function dealDamage(game: Game, hit: Hit): number {
  const { by, target, cause, typeFactor, ambush } = hit;
  if (!isAlive(target) || game.run.outcome !== 'playing') return 0;

  const traits = isHero(target) ? [] : traitsOf(game, target);
  const factor = traits.reduce((share, { trait, bearer }) => share * (trait.damageFactor?.(bearer) ?? 1), 1);
  const whole = Math.ceil(hit.amount * factor);
  const absorbed = absorb(game, target, whole);
  const amount = traits.reduce(
    (damage, { trait, bearer }) => Math.min(damage, trait.mostDamage?.(bearer) ?? damage),
    whole - absorbed,
  );

  target.health = Math.max(0, target.health - amount);
  const who = whoIs(game, target);
  emit(game, {
    type: 'damaged',
    who,
    by: by && whoIs(game, by),
    cause,
    amount,
    absorbed,
    typeFactor,
    ambush,
    ...(hit.graze && { graze: true }),
    ...(hit.opening && { opening: true }),
  });

  if (isAlive(target)) for (const { trait, bearer } of traits) trait.onHurt?.(bearer, hit);
  else die(game, target, by, cause);
  return amount + absorbed;
}

export function reportUnharmed(game: Game, { target, by }: Pick<Hit, 'target' | 'by'>, why: Unharmed): void {
  emit(game, { type: 'unharmed', who: whoIs(game, target), by: by && whoIs(game, by), why });
}

import type { Effect, EffectName, EffectOf } from '../../content/schemas/effects.ts';
import type { Cell } from '../../core/cell.ts';
import type { Cause } from '../events.ts';
import { dice, type Game } from '../game.ts';
import type { Actor } from '../run.ts';

/** Who an effect is between. */
export interface Occasion {
  /** Null for a trap or a text event. */
  user: Actor | null;
  target: Actor;
  cause: Cause;
  /** What the hit that carries it has dealt. */
  damage?: number;
  /** Where the skill that carries it has landed. */
  cells?: readonly Cell[];
}

export interface EffectRule<Name extends EffectName> {
  /** On a skill it happens once for the cast, whoever was hit or not. */
  once?: true;
  /** False when it would change nothing, so that no item is wasted and no enemy's turn. */
  isWorthwhile?(game: Game, effect: EffectOf<Name>, occasion: Occasion): boolean;
  apply(game: Game, effect: EffectOf<Name>, occasion: Occasion): void;
}

export type EffectTable = { [Name in EffectName]: EffectRule<Name> };

export function applyEffects(game: Game, effects: readonly Effect[], occasion: Occasion): void {
  for (const effect of effects) {
    if (game.run.outcome !== 'playing') return;
    if (effect.chance < 1 && !dice(game, 'combat').chance(effect.chance)) continue;

    ruleFor(game, effect).apply(game, effect, occasionFor(effect, occasion));
  }
}

export function isWorthwhile(game: Game, effects: readonly Effect[], occasion: Occasion): boolean {
  return effects.some(
    (effect) => ruleFor(game, effect).isWorthwhile?.(game, effect, occasionFor(effect, occasion)) ?? true,
  );
}

export function happensOnce(game: Game, effect: Effect): boolean {
  return effect.onUser || ruleFor(game, effect).once === true;
}

/** Whoever acts in an effect: its user, or its target when it has none. */
export function agentOf({ user, target }: Occasion): Actor {
  return user ?? target;
}

function ruleFor(game: Game, effect: Effect): EffectRule<EffectName> {
  return game.mechanics.effects[effect.effect] as EffectRule<EffectName>;
}

function occasionFor(effect: Effect, occasion: Occasion): Occasion {
  return effect.onUser ? { ...occasion, target: agentOf(occasion), cells: undefined } : occasion;
}

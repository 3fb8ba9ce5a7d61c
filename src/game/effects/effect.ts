import type { Effect, EffectName, EffectOf } from '../../content/schemas/effects.ts';
import type { Cause } from '../events.ts';
import { dice, type Game } from '../game.ts';
import type { Actor } from '../run.ts';

/** Who an effect is between. */
export interface Scene {
  /** Null for a trap or a text event. */
  user: Actor | null;
  target: Actor;
  cause: Cause;
  /** What the hit that carries it has dealt. */
  damage?: number;
}

export interface EffectRule<Name extends EffectName> {
  /** On a skill it happens once for the cast, whoever was hit or not. */
  once?: true;
  /** False when it would change nothing, so that no item is wasted and no enemy's turn. */
  isWorthwhile?(game: Game, effect: EffectOf<Name>, scene: Scene): boolean;
  apply(game: Game, effect: EffectOf<Name>, scene: Scene): void;
}

export type EffectTable = { [Name in EffectName]: EffectRule<Name> };

export function applyEffects(game: Game, effects: readonly Effect[], scene: Scene): void {
  for (const effect of effects) {
    if (game.run.outcome !== 'playing') return;
    if (effect.chance < 1 && !dice(game, 'combat').chance(effect.chance)) continue;

    ruleFor(game, effect).apply(game, effect, sceneFor(effect, scene));
  }
}

export function isWorthwhile(game: Game, effects: readonly Effect[], scene: Scene): boolean {
  return effects.some(
    (effect) => ruleFor(game, effect).isWorthwhile?.(game, effect, sceneFor(effect, scene)) ?? true,
  );
}

export function happensOnce(game: Game, effect: Effect): boolean {
  return effect.onUser || ruleFor(game, effect).once === true;
}

/** Whoever acts in an effect: its user, or its target when it has none. */
export function agentOf({ user, target }: Scene): Actor {
  return user ?? target;
}

function ruleFor(game: Game, effect: Effect): EffectRule<EffectName> {
  return game.mechanics.effects[effect.effect] as EffectRule<EffectName>;
}

function sceneFor(effect: Effect, scene: Scene): Scene {
  return effect.onUser ? { ...scene, target: agentOf(scene) } : scene;
}

import { clearState, EnemyState, setState } from '../enemy-state.ts';
import { emit, type Game } from '../game.ts';
import type { Actor } from '../run.ts';
import { isAlive, isHero, shieldOf } from './actor.ts';
import { whoIs } from './who.ts';

export function heal(game: Game, actor: Actor, health: number): void {
  const amount = Math.min(Math.round(health), actor.maxHealth - actor.health);
  if (amount <= 0 || !isAlive(actor)) return;

  actor.health += amount;
  emit(game, { type: 'healed', who: whoIs(game, actor), amount });
}

/** Shields do not add up: a new one only tops the old one up. */
export function raiseShield(game: Game, actor: Actor, health: number): void {
  if (health <= shieldOf(actor) || !isAlive(actor)) return;

  setShield(actor, health);
  emit(game, { type: 'shielded', who: whoIs(game, actor), amount: health });
}

/** A shield soaks up what it can. Gives how much that was. */
export function absorb(game: Game, actor: Actor, damage: number): number {
  const soaked = Math.min(damage, shieldOf(actor));
  if (soaked === 0) return 0;

  setShield(actor, shieldOf(actor) - soaked);
  if (shieldOf(actor) === 0) emit(game, { type: 'shieldBroken', who: whoIs(game, actor) });
  return soaked;
}

export function setShield(actor: Actor, health: number): void {
  if (isHero(actor)) {
    actor.shield = health;
    return;
  }

  actor.stateData.shieldHealth = health;
  if (health > 0) setState(actor, EnemyState.SHIELDED);
  else clearState(actor, EnemyState.SHIELDED);
}

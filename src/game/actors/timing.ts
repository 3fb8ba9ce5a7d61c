import type { Interruption } from '../actions/action.ts';
import type { Game } from '../game.ts';
import { ticksTaken } from '../queries/numbers.ts';
import type { Actor, Cooldown } from '../run.ts';

export function ticksFor(game: Game, actor: Actor, seconds: number): number {
  return ticksTaken(game.cache.design, actor, seconds);
}

/** Keeps an actor busy with something that cannot be broken off. */
export function hold({ run }: Game, actor: Actor, ticks: number): void {
  const until = run.tick + ticks;

  actor.busyUntil = Math.max(actor.busyUntil, until);
  actor.heldUntil = Math.max(actor.heldUntil, until);
}

/** The actor loses what it was winding up, if this is something that breaks it. */
export function interrupt({ mechanics }: Game, actor: Actor, by: Interruption): void {
  if (actor.windUp && mechanics.actions[actor.windUp.deed.type].brokenBy?.includes(by)) actor.windUp = null;
}

export function isReady({ run }: Game, actor: Actor, cooldown: Cooldown): boolean {
  return run.tick >= (actor.readyAt[cooldown] ?? 0);
}

export function startCooldown({ run }: Game, actor: Actor, cooldown: Cooldown, ticks: number): void {
  actor.readyAt[cooldown] = run.tick + ticks;
}

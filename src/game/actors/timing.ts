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

/** The actor loses what it was winding up, and is no longer held by it. */
export function interrupt(game: Game, actor: Actor): void {
  if (!actor.windUp) return;

  // One that is landing at this moment, and has moved its own maker, keeps its recovery.
  if (actor.windUp.landsAt > game.run.tick) release(game, actor);
  actor.windUp = null;
}

/** Frees an actor from everything but the statuses that hold it. */
export function release({ run, cache }: Game, actor: Actor): void {
  const ends = actor.statuses.map(({ name, endsAt }) =>
    cache.design.statuses.find(name)?.holds ? endsAt : 0,
  );

  actor.heldUntil = Math.max(run.tick, ...ends);
  actor.busyUntil = actor.heldUntil;
}

export function isReady({ run }: Game, actor: Actor, cooldown: Cooldown): boolean {
  return run.tick >= (actor.readyAt[cooldown] ?? 0);
}

export function startCooldown({ run }: Game, actor: Actor, cooldown: Cooldown, ticks: number): void {
  actor.readyAt[cooldown] = run.tick + ticks;
}

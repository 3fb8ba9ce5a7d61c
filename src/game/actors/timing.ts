import { ticksIn } from '../../core/ticks.ts';
import { type Game, rulesOf } from '../game.ts';
import type { Actor } from '../run.ts';
import { isHero, statusOf } from './actor.ts';

/** How many ticks something takes this actor now: paralysis slows everything, and haste quickens it. */
export function ticksFor(game: Game, actor: Actor, seconds: number): number {
  const haste = statusOf(actor, 'haste')?.strength ?? 1;
  const paralysis = statusOf(actor, 'paralysis') ? rulesOf(game).combat.paralysisSpeed : 1;

  return Math.max(1, ticksIn(seconds / (haste * paralysis)));
}

/** Keeps an actor busy with something that cannot be broken off. */
export function hold({ run }: Game, actor: Actor, ticks: number): void {
  const until = run.tick + ticks;

  actor.busyUntil = Math.max(actor.busyUntil, until);
  if (!isHero(actor)) actor.heldUntil = Math.max(actor.heldUntil, until);
}

import type { Who } from '../events.ts';
import { heroSees } from '../floor/sight.ts';
import type { Game } from '../game.ts';
import type { Actor } from '../run.ts';
import { isAlly, isHero } from './actor.ts';

/** An actor as an event names them. */
export function whoIs(game: Game, actor: Actor): Who {
  const { id, x, y } = actor;

  if (isHero(actor)) return { id, x, y, monster: null, seen: true };

  const who = { id, x, y, monster: actor.monster, seen: heroSees(game, actor) };
  return isAlly(actor) ? { ...who, ally: true } : who;
}

import type { Who } from '../events.ts';
import { heroSees } from '../floor/sight.ts';
import type { Game } from '../game.ts';
import type { Actor } from '../run.ts';
import { isHero } from './actor.ts';

/** An actor as an event names them. */
export function whoIs(game: Game, actor: Actor): Who {
  const { id, x, y } = actor;

  return isHero(actor)
    ? { id, x, y, monster: null, seen: true }
    : { id, x, y, monster: actor.monster, seen: heroSees(game, actor) };
}

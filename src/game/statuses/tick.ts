import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import { hurt } from '../combat/damage.ts';
import type { Game } from '../game.ts';
import type { Actor } from '../run.ts';
import { causeOf, endStatus, fireHooks, kindOf } from './statuses.ts';

/** Statuses act once a second, and run out. */
export function tickStatuses(game: Game, actor: Actor): void {
  const { tick } = game.run;

  for (const { name, endsAt, strength } of actor.statuses) {
    // Counting back from the end makes the last bite fall on the last tick.
    const due = (endsAt - tick) % TICKS_PER_SECOND === 0 ? kindOf(game, name) : undefined;

    if (due?.bites) hurt(game, actor, strength, causeOf(due));
    if (due) fireHooks(game, actor, due, 'second');
    if (tick >= endsAt) endStatus(game, actor, name);
  }
}

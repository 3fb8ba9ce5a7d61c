import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import { endStatus, isBiting } from '../actors/statuses.ts';
import type { Game } from '../game.ts';
import type { Actor } from '../run.ts';
import { hurt } from './damage.ts';

/** Poison and burns bite once a second, and statuses run out. */
export function tickStatuses(game: Game, actor: Actor): void {
  const { tick } = game.run;

  for (const { name, endsAt, strength } of actor.statuses) {
    // Counting back from the end makes the last bite fall on the last tick.
    const bites = isBiting(name) && (endsAt - tick) % TICKS_PER_SECOND === 0;

    if (bites) hurt(game, actor, strength, { kind: name });
    if (tick >= endsAt) endStatus(game, actor, name);
  }
}

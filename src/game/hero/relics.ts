import type { Moment, Perks } from '../../content/schemas/relics.ts';
import { statusOf } from '../actors/actor.ts';
import { applyEffects } from '../effects/effect.ts';
import { emit, type Game } from '../game.ts';
import type { Actor } from '../run.ts';

/** What the hero's relics say about one rule. Of two that speak of it, the newer wins. */
export function perk<Name extends keyof Perks>(game: Game, name: Name): Perks[Name] | undefined {
  const perkOf = (id: string) => game.content.relics.get(id).perks[name];
  const newest = game.run.hero.relics.findLast((id) => perkOf(id) !== undefined);

  return newest === undefined ? undefined : perkOf(newest);
}

/** One relic may set off another, which is how they work together, but never itself. */
export function fireRelics(game: Game, moment: Moment, target: Actor = game.run.hero): void {
  const { hero } = game.run;

  for (const id of hero.relics) {
    if (game.firing.has(id)) continue;

    for (const { on, against, effects } of game.content.relics.get(id).hooks) {
      if (on !== moment || (against && !statusOf(target, against))) continue;

      emit(game, { type: 'relicFired', relic: id });
      game.firing.add(id);
      applyEffects(game, effects, { user: hero, target, cause: { kind: 'relic', id } });
      game.firing.delete(id);
    }
  }
}

import type { Moment, Perks } from '../../content/schemas/relics.ts';
import { statusOf } from '../actors/actor.ts';
import { applyEffects } from '../effects/effect.ts';
import { emit, type Game } from '../game.ts';
import { perkAmong } from '../queries/numbers.ts';
import type { Actor } from '../run.ts';

export function perk<Name extends keyof Perks>(game: Game, name: Name): Perks[Name] | undefined {
  return perkAmong(game.content, game.run.hero.relics, name);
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

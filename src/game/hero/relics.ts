import type { Moment, Perks, Relic } from '../../content/schemas/relics.ts';
import type { Cell } from '../../core/cell.ts';
import { ticksIn } from '../../core/ticks.ts';
import { applyEffects } from '../effects/effect.ts';
import { emit, type Game } from '../game.ts';
import { hooksDue, perkAmong } from '../queries/builds.ts';
import type { Actor } from '../run.ts';

function inForce({ build, content, run }: Game): readonly Relic[] {
  return build.inForce(content, run.start.hero, run.hero.relics);
}

export function perk<Name extends keyof Perks>(game: Game, name: Name): Perks[Name] | undefined {
  return perkAmong(inForce(game), name);
}

/** `cells` are where a tile is laid, if not under the target. */
export function fireRelics(game: Game, moment: Moment, target: Actor = game.run.hero, cells?: Cell[]): void {
  for (const relic of inForce(game)) fireRelic(game, relic, moment, target, cells);
}

/** One relic may set off another, which is how they work together, but never itself. */
export function fireRelic(game: Game, relic: Relic, moment: Moment, target: Actor, cells?: Cell[]): void {
  const { hero, tick } = game.run;
  const { id } = relic;
  if (game.firing.has(id)) return;

  for (const { effects, rests } of hooksDue(relic, { moment, tick, hero, target })) {
    if (rests > 0)
      hero.resting = [
        ...hero.resting.filter((other) => other.relic !== id),
        { relic: id, until: tick + ticksIn(rests) },
      ];

    emit(game, { type: 'relicFired', relic: id });
    game.firing.add(id);
    applyEffects(game, effects, { user: hero, target, cells, cause: { kind: 'relic', id } });
    game.firing.delete(id);
  }
}

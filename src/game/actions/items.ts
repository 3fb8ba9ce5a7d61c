import type { Item } from '../../content/schemas/items.ts';
import { type Cell, cellOf, sameCell } from '../../core/cell.ts';
import { ticksFor } from '../actors/timing.ts';
import { landSkill } from '../combat/skills.ts';
import { applyEffects, isWorthwhile } from '../effects/effect.ts';
import { enemyAt, groundOf } from '../floor/ground.ts';
import { makeNoise } from '../floor/noise.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { layItem, takeOut } from '../hero/bag.ts';
import { landingOf, splashOf } from '../queries/places.ts';
import type { Actor } from '../run.ts';
import type { Action } from './action.ts';

/** An item that would do nothing stays in the bag. One that is only good for throwing is thrown. */
export const item: Action<'item'> = {
  refusal(game, hero, { item: id }) {
    if (!isHeld(game, id)) return 'noItem';

    const { effects, thrown } = game.content.items.get(id);
    const isOfUse =
      thrown && effects.length === 0
        ? !sameCell(landing(game), hero)
        : isWorthwhile(game, effects, usedOn(hero, id));
    return isOfUse ? undefined : 'noUse';
  },

  recovery: itemTicks,

  resolve(game, hero, { item: id }) {
    const { effects } = game.content.items.get(id);
    if (effects.length === 0) return throwItem(game, id);

    emit(game, { type: 'itemUsed', item: id });
    takeOut(game, id);
    applyEffects(game, effects, usedOn(hero, id));
  },
};

export const toss: Action<'throw'> = {
  refusal: (game, _hero, { item: id }) => (isHeld(game, id) ? undefined : 'noItem'),
  recovery: itemTicks,
  resolve: (game, _hero, { item: id }) => throwItem(game, id),
};

function throwItem(game: Game, id: string): void {
  const { hero } = game.run;
  const { thrown } = game.content.items.get(id);
  const to = landing(game);
  const flies = !sameCell(to, hero);

  emit(game, { type: 'itemThrown', item: id, from: cellOf(hero), to });
  takeOut(game, id);

  if (thrown && flies) burst(game, thrown, to);
  else layItem(game, id, to);
  if (flies) makeNoise(game, to, thrown?.noise ?? rulesOf(game).hero.throwNoise);
}

function burst(game: Game, thrown: NonNullable<Item['thrown']>, at: Cell): void {
  if (!thrown.skill) return;

  const { hero } = game.run;
  const skill = game.content.skills.get(thrown.skill);
  const cells = splashOf(groundOf(game), skill, {
    from: at,
    facing: hero.facing,
    reach: rulesOf(game).combat,
  });
  // The noise is made where it lands, and not where it was thrown from.
  landSkill(game, hero, { ...skill, noise: 0 }, cells);
}

function landing(game: Game): Cell {
  return landingOf(
    groundOf(game),
    game.run.hero,
    rulesOf(game).hero.throwCells,
    (cell) => enemyAt(game, cell) !== undefined,
  );
}

function isHeld({ run }: Game, id: string): boolean {
  return run.hero.bag.some((held) => held.id === id);
}

function itemTicks(game: Game, hero: Actor): number {
  return ticksFor(game, hero, rulesOf(game).hero.itemTime);
}

function usedOn(hero: Actor, id: string) {
  return { user: hero, target: hero, cause: { kind: 'item', id } } as const;
}

// What the hero does that is neither a move nor an attack.

import { ticksIn } from '../../core/ticks.ts';
import { isReady, ticksFor } from '../actors/timing.ts';
import { applyEffects, isWorthwhile } from '../effects/effect.ts';
import { isStairs } from '../floor/exits.ts';
import { leaveFloor, stairsAreSealed } from '../floor/stairs.ts';
import { emit, rulesOf } from '../game.ts';
import { openLantern, shutLantern } from '../light/lantern.ts';
import type { Actor } from '../run.ts';
import type { Action } from './action.ts';

/** An item that would do nothing stays in the bag. */
export const item: Action<'item'> = {
  refusal(game, hero, { item: id }) {
    if (!game.run.hero.bag.some((held) => held.id === id)) return 'noItem';
    return isWorthwhile(game, game.content.items.get(id).effects, usedOn(hero, id)) ? undefined : 'noUse';
  },

  recovery: (game, hero) => ticksFor(game, hero, rulesOf(game).hero.itemTime),

  resolve(game, _hero, { item: id }) {
    const { hero } = game.run;

    for (const held of hero.bag) if (held.id === id) held.count--;
    hero.bag = hero.bag.filter((held) => held.count > 0);
    emit(game, { type: 'itemUsed', item: id });
    applyEffects(game, game.content.items.get(id).effects, usedOn(hero, id));
  },
};

export const shutter: Action<'shutter'> = {
  refusal: (game, hero) => (isReady(game, hero, 'shutter') ? undefined : 'lanternNotReady'),
  resolve: (game) => (game.run.hero.shuttered ? openLantern(game) : shutLantern(game)),
};

export const wait: Action<'wait'> = {
  loose: true,
  recovery: (game) => ticksIn(rulesOf(game).hero.waitTime),
};

export const descend: Action<'descend'> = {
  refusal({ run: { floor } }, hero) {
    if (!isStairs(floor, hero)) return 'notOnStairs';
    return stairsAreSealed(floor) ? 'stairsSealed' : undefined;
  },
  resolve: leaveFloor,
};

function usedOn(hero: Actor, id: string) {
  return { user: hero, target: hero, cause: { kind: 'item', id } } as const;
}

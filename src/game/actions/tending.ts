// What the hero does that is neither a move nor an attack.

import { ticksIn } from '../../core/ticks.ts';
import { isReady } from '../actors/timing.ts';
import { isStairs } from '../floor/exits.ts';
import { leaveFloor, stairsAreSealed } from '../floor/stairs.ts';
import { rulesOf } from '../game.ts';
import { openLantern, shutLantern } from '../light/lantern.ts';
import type { Action } from './action.ts';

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

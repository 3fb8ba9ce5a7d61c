import { ticksIn } from '../../core/ticks.ts';
import { statusOf } from '../actors/actor.ts';
import * as statuses from '../actors/statuses.ts';
import type { EffectRule } from './effect.ts';

const BUFFS = { attack: 'might', defense: 'guard', speed: 'haste' } as const;

export const paralysis: EffectRule<'paralysis'> = {
  isWorthwhile: (_game, _effect, { target }) => statuses.canBeParalysed(target),
  apply: (game, _effect, { target }) => statuses.paralyse(game, target),
};

const lingering = {
  isWorthwhile: (_game, { effect }, { target }) => !statusOf(target, effect),
  apply: (game, { effect, seconds, damage }, { target }) =>
    statuses.giveStatus(game, target, effect, ticksIn(seconds), damage),
} satisfies EffectRule<'poison' | 'burn'>;

export const poison: EffectRule<'poison'> = lingering;
export const burn: EffectRule<'burn'> = lingering;

export const stun: EffectRule<'stun'> = {
  apply: (game, { seconds }, { target }) => statuses.stun(game, target, seconds),
};

export const buff: EffectRule<'buff'> = {
  isWorthwhile: (_game, { stat }, { target }) => !statusOf(target, BUFFS[stat]),
  apply: (game, { stat, seconds, factor }, { target }) =>
    statuses.giveStatus(game, target, BUFFS[stat], ticksIn(seconds), factor),
};

export const cure: EffectRule<'cure'> = {
  isWorthwhile: (_game, _effect, { target }) => statuses.AILMENTS.some((name) => statusOf(target, name)),
  apply(game, _effect, { target }) {
    for (const name of statuses.AILMENTS) statuses.endStatus(game, target, name);
  },
};

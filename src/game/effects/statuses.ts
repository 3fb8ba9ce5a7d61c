import type { EffectName, EffectOf } from '../../content/schemas/effects.ts';
import { statusOf } from '../actors/actor.ts';
import { hasStatusThat, takesHold } from '../queries/numbers.ts';
import { endStatusesThat, giveStatus } from '../statuses/statuses.ts';
import type { EffectRule } from './effect.ts';

const BUFFS = { attack: 'might', defense: 'guard', speed: 'haste' } as const;

interface Gift {
  status: string;
  seconds?: number;
  strength?: number;
}

function giving<Name extends EffectName>(giftOf: (effect: EffectOf<Name>) => Gift): EffectRule<Name> {
  return {
    isWorthwhile(game, effect, { target }) {
      const { status } = giftOf(effect);
      return !statusOf(target, status) && takesHold(game.cache.design, target, status);
    },
    apply(game, effect, { target }) {
      const { status, seconds, strength } = giftOf(effect);
      giveStatus(game, target, status, seconds, strength);
    },
  };
}

export const status = giving<'status'>((gift) => gift);

// These are short ways to write `status`.
export const paralysis = giving<'paralysis'>(() => ({ status: 'paralysis' }));
export const poison = giving<'poison'>(({ seconds, damage }) => ({
  status: 'poison',
  seconds,
  strength: damage,
}));
export const burn = giving<'burn'>(({ seconds, damage }) => ({ status: 'burn', seconds, strength: damage }));
export const buff = giving<'buff'>(({ stat, seconds, factor }) => ({
  status: BUFFS[stat],
  seconds,
  strength: factor,
}));

export const stun: EffectRule<'stun'> = {
  apply: (game, { seconds }, { target }) => giveStatus(game, target, 'stun', seconds),
};

export const cure: EffectRule<'cure'> = {
  isWorthwhile: (game, _effect, { target }) =>
    hasStatusThat(game.cache.design, target, (kind) => kind.ailment),
  apply: (game, _effect, { target }) => endStatusesThat(game, target, (kind) => kind.ailment),
};

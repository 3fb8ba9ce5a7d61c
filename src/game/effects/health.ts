import { shieldOf } from '../actors/actor.ts';
import { raiseShield, heal as restore } from '../actors/health.ts';
import { hurt } from '../combat/damage.ts';
import { agentOf, type EffectRule } from './effect.ts';

export const heal: EffectRule<'heal'> = {
  isWorthwhile: (_game, _effect, { target }) => target.health < target.maxHealth,
  apply: (game, { health, share }, { target }) => restore(game, target, health + share * target.maxHealth),
};

export const damage: EffectRule<'damage'> = {
  apply: (game, { health, share }, { user, target, cause }) =>
    hurt(game, target, health + share * target.maxHealth, cause, user),
};

export const shield: EffectRule<'shield'> = {
  isWorthwhile: (_game, { health }, { target }) => shieldOf(target) < health,
  apply: (game, { health }, { target }) => raiseShield(game, target, health),
};

export const drain: EffectRule<'drain'> = {
  apply: (game, { share }, occasion) => restore(game, agentOf(occasion), (occasion.damage ?? 0) * share),
};

export const recoil: EffectRule<'recoil'> = {
  once: true,
  apply(game, { share }, occasion) {
    const user = agentOf(occasion);
    hurt(game, user, user.maxHealth * share, { kind: 'recoil' });
  },
};

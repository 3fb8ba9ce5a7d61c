import { heal } from '../actors/health.ts';
import { isReady, startCooldown } from '../actors/timing.ts';
import { dice, emit } from '../game.ts';
import { gainItem, layItem, packItem } from '../hero/bag.ts';
import { drawRelic, gainRelic } from '../hero/boons.ts';
import * as rewards from '../hero/rewards.ts';
import type { EffectRule } from './effect.ts';

// Only the hero has a purse, a bag or PP, so these reach the hero whoever their target is.

export const restorePp: EffectRule<'restorePp'> = {
  isWorthwhile: ({ run, content }, { pp }) =>
    pp < 0 || run.hero.skills.some((known) => known.pp < content.skills.get(known.id).pp),
  apply: (game, { pp }) => rewards.restorePp(game, () => pp),
};

export const readyVault: EffectRule<'readyVault'> = {
  isWorthwhile: (game) => !isReady(game, game.run.hero, 'vault'),
  apply: (game) => startCooldown(game, game.run.hero, 'vault', 0),
};

export const readyShove: EffectRule<'readyShove'> = {
  isWorthwhile: (game) => !isReady(game, game.run.hero, 'shove'),
  apply: (game) => startCooldown(game, game.run.hero, 'shove', 0),
};

export const charge: EffectRule<'charge'> = {
  isWorthwhile: (game) => game.run.hero.shuttered && !isReady(game, game.run.hero, 'flash'),
  apply: (game) => startCooldown(game, game.run.hero, 'flash', 0),
};

export const gold: EffectRule<'gold'> = {
  apply: (game, { amount }, { target }) => rewards.gainGold(game, amount, target),
};

export const experience: EffectRule<'experience'> = {
  apply: (game, { amount }) => rewards.gainExperience(game, amount),
};

export const item: EffectRule<'item'> = {
  apply(game, effect, { cause }) {
    // An instant item that gave instant items could go on giving for ever, so from an item they are dropped.
    const id = effect.item ?? dice(game, 'loot').pickWeighted(game.cache.design.items)?.id;
    if (!id) return;

    if (cause.kind === 'item' && game.content.items.get(id).instant) layItem(game, id, game.run.hero);
    // What a player has paid for is never left behind.
    else if (cause.kind === 'upgrade') packItem(game, id);
    else gainItem(game, id);
  },
};

export const relic: EffectRule<'relic'> = {
  apply(game, effect) {
    const id = effect.relic ?? drawRelic(game, 'loot', { family: effect.family });
    if (id) gainRelic(game, id);
  },
};

export const grow: EffectRule<'grow'> = {
  apply(game, { stat, amount }) {
    const { hero } = game.run;

    hero[stat] = Math.max(stat === 'defense' ? 0 : 1, hero[stat] + amount);
    hero.health = Math.min(hero.health, hero.maxHealth);
    emit(game, { type: 'statChanged', stat, amount });
    if (stat === 'maxHealth') heal(game, hero, amount);
  },
};

import { TICKS_PER_SECOND, ticksIn } from '../../core/ticks.ts';
import { heal } from '../actors/health.ts';
import { scaled } from '../director/spawn.ts';
import type { Trait } from './trait.ts';

/** It heals once a second, unless it has just been hurt. */
export const regenerate: Trait<'regenerate', { healsAt: number }> = {
  slot: { healsAt: 0 },

  onHurt({ game, config, slot }) {
    slot.healsAt = game.run.tick + ticksIn(config.delay);
  },

  onTick({ game, enemy, config, slot }) {
    if (game.run.tick < slot.healsAt || enemy.health === enemy.maxHealth) return;

    heal(game, enemy, scaled(game, config.health));
    slot.healsAt = game.run.tick + TICKS_PER_SECOND;
  },
};

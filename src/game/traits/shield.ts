import { setShield } from '../actors/health.ts';
import { scaled } from '../director/spawn.ts';
import type { Trait } from './trait.ts';

/** It starts with a shield, which does not come back: not even on the halves that it splits into. */
export const shield: Trait<'shield'> = {
  onSpawn({ game, enemy, config }) {
    if (enemy.generation === 0) setShield(enemy, scaled(game, config.health));
  },
};

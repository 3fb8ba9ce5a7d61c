import { ally, chain, skill, summon } from './calling.ts';
import type { EffectTable } from './effect.ts';
import { charge, experience, gold, grow, item, readyShove, readyVault, relic, restorePp } from './gifts.ts';
import { damage, drain, heal, recoil, shield } from './health.ts';
import { again, dash, knockback, pull, swap } from './movement.ts';
import { buff, burn, cure, paralysis, poison, status, stun } from './statuses.ts';
import { decoy, douse, flash, map, noise, pick, plant, smash, smoke, tile } from './tools.ts';

export const EFFECTS: EffectTable = {
  paralysis,
  poison,
  burn,
  stun,
  buff,
  status,
  cure,
  heal,
  damage,
  shield,
  drain,
  recoil,
  knockback,
  pull,
  swap,
  dash,
  again,
  smash,
  douse,
  summon,
  ally,
  tile,
  plant,
  skill,
  chain,
  flash,
  noise,
  decoy,
  smoke,
  map,
  pick,
  restorePp,
  readyVault,
  readyShove,
  charge,
  gold,
  experience,
  item,
  relic,
  grow,
};

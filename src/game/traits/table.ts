import { arena } from './arena.ts';
import { armour } from './armour.ts';
import { blackhole } from './blackhole.ts';
import { lookout, remains, shieldWall, signature, swarm, volatile } from './fighting.ts';
import { phases } from './phases.ts';
import { regenerate } from './regenerate.ts';
import { blind, disguised, hunting, lightSeeking, shadowy, stony } from './senses.ts';
import { shield } from './shield.ts';
import { splitter } from './splitter.ts';
import { teleporter } from './teleporter.ts';
import type { TraitTable } from './trait.ts';

export const TRAITS: TraitTable = {
  shield,
  phases,
  armour,
  arena,
  splitter,
  teleporter,
  blackhole,
  regenerate,
  signature,
  volatile,
  remains,
  swarm,
  lookout,
  shieldWall,
  blind,
  lightSeeking,
  stony,
  shadowy,
  disguised,
  hunting,
  // These are facts about a body, which the rules that they bear on ask about.
  flying: {},
  heavy: {},
  piercing: {},
  slowTurning: {},
};

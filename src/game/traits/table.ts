import { blackhole } from './blackhole.ts';
import { phases } from './phases.ts';
import { regenerate } from './regenerate.ts';
import { shield } from './shield.ts';
import { splitter } from './splitter.ts';
import { teleporter } from './teleporter.ts';
import type { TraitTable } from './trait.ts';

export const TRAITS: TraitTable = {
  shield,
  phases,
  splitter,
  teleporter,
  blackhole,
  regenerate,
};

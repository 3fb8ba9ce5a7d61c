import { normaliseSeed } from '../core/random.ts';
import type { RunPlan } from './bot-run.ts';

/** `number` counts from 1. */
export interface Shard {
  number: number;
  of: number;
}

export interface Batch extends RunPlan {
  runs: number;
  shard?: Shard;
}

/** A run's seed depends only on its place in the whole batch, so shards add up to the whole. */
export function plansOf({ runs, shard = { number: 1, of: 1 }, seed, ...shared }: Batch): RunPlan[] {
  const first = Math.floor((runs * (shard.number - 1)) / shard.of);
  const end = Math.floor((runs * shard.number) / shard.of);

  return Array.from({ length: end - first }, (_, offset) => ({
    ...shared,
    seed: `${normaliseSeed(seed)}/${first + offset}`,
  }));
}

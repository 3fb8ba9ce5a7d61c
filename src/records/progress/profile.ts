import * as z from 'zod/mini';
import { leastBy } from '../../core/numbers.ts';

const count = () => z.number().check(z.gte(0));

const runRecordSchema = z.object({
  dungeon: z.string(),
  hero: z.string(),
  seed: z.string(),
  tier: z.optional(count()),
  outcome: z.enum(['cleared', 'died', 'abandoned']),
  floor: count(),
  ticks: count(),
  kills: count(),
  /** What the run paid. */
  gold: count(),
  /** In milliseconds since 1970. */
  endedAt: count(),
  /** Runs under different rules cannot be compared. */
  rulesVersion: z.int(),
  /** The day whose daily run it was, as `2026-01-31`. */
  daily: z.optional(z.string()),
});

/** A field with a default can be added without a migration. */
export const profileSchema = z.object({
  gold: count(),
  /** The ids of the dungeons that have been cleared. */
  cleared: z.array(z.string()),
  /** One for each dungeon that has been played, and each rules version that it was played under. */
  bestRuns: z.array(runRecordSchema),
  /** The latest runs, newest first. */
  history: z.array(runRecordSchema),
  /** The rank of each upgrade that has been bought. */
  upgrades: z.record(z.string(), count()),
  achievements: z.array(z.string()),
  /** How far each achievement that is not yet earned has come. */
  progress: z._default(z.record(z.string(), count()), () => ({})),
  /** The kills of each monster that has been met. */
  bestiary: z._default(z.record(z.string(), count()), () => ({})),
  /** One for each of the latest days whose daily run was played, likewise. */
  bestDailies: z._default(z.array(runRecordSchema), () => []),
  /** The highest tier that has been cleared, of each dungeon that has tiers. */
  tiers: z._default(z.record(z.string(), count()), () => ({})),
  /** The hero who was last picked in the hub. */
  hero: z.optional(z.string()),
});

export type RunRecord = z.output<typeof runRecordSchema>;

/** All that outlasts a run. It is replaced, never changed in place. */
export type Profile = z.output<typeof profileSchema>;

export function newProfile(): Profile {
  return {
    gold: 0,
    cleared: [],
    bestRuns: [],
    history: [],
    upgrades: {},
    achievements: [],
    progress: {},
    bestiary: {},
    bestDailies: [],
    tiers: {},
  };
}

/** Under the latest rules that it has been played by. */
export function bestRunIn(profile: Profile, dungeon: string): RunRecord | undefined {
  return latestOf(profile.bestRuns.filter((run) => run.dungeon === dungeon));
}

export function bestDailyOn(profile: Profile, day: string): RunRecord | undefined {
  return latestOf(profile.bestDailies.filter((run) => run.daily === day));
}

function latestOf(runs: RunRecord[]): RunRecord | undefined {
  return leastBy(runs, ({ rulesVersion }) => -rulesVersion);
}

import type { Catalogues } from '../../content/content.ts';
import { DEFAULT_ID } from '../../content/kinds.ts';
import { highestTier } from '../../content/twisting.ts';
import { perceive } from '../../game/perceive.ts';
import { RULES_VERSION } from '../../game/version.ts';
import { type Metrics, totalOf } from '../metrics.ts';
import type { PlayerRun } from '../player-run.ts';
import { type Finished, withAchievements } from './achievements.ts';
import { withMeetings } from './bestiary.ts';
import type { Profile, RunRecord } from './profile.ts';
import { type Lockable, openedBetween, openTier } from './unlocks.ts';

/** A finished run, and what came of it. */
export interface RunResult {
  record: RunRecord;
  metrics: Metrics;
  /** Why it earned nothing. */
  unpaid: 'test' | 'practice' | null;
  /** The gold that the hero had at the end, of which `record.gold` was kept. */
  goldCarried: number;
  firstClear: boolean;
  /** It beat an earlier run of the same dungeon, or of the same daily run. */
  newBest: boolean;
  /** The ids of the achievements that it earned. */
  achievements: string[];
  opened: Lockable[];
  tierOpened: number | null;
  /** The ids of the monsters that it added to the bestiary. */
  met: string[];
}

const HISTORY_LENGTH = 100;
const DAILIES_KEPT = 30;

/** The profile after a run that has ended. Save it together with the run's removal, or it could be paid twice. */
export function payOut(
  before: Profile,
  playerRun: PlayerRun,
  now: number,
): { profile: Profile; result: RunResult } {
  const { tracked, content, practice, daily } = playerRun;
  const { outcome, floor, tick, hero } = perceive(tracked.game);
  if (outcome === 'playing') throw new Error('A run is paid only when it has ended.');

  const { start, metrics } = tracked;
  const dungeon = content.dungeons.get(start.dungeon);
  const { growth } = content.rules.get(dungeon.rules ?? DEFAULT_ID);
  const unpaid = whyUnpaid(playerRun);
  const share = outcome === 'cleared' ? 1 : growth.goldKeptOnDeath;
  const record: RunRecord = {
    dungeon: start.dungeon,
    hero: start.hero,
    seed: start.seed,
    outcome,
    floor,
    ticks: tick,
    kills: totalOf(metrics).kills,
    gold: unpaid ? 0 : Math.floor(hero.gold * share),
    endedAt: now,
    rulesVersion: RULES_VERSION,
    ...(start.tier && { tier: start.tier }),
    ...(daily && { daily }),
  };

  const finished = { record, metrics, inLockedDungeon: practice };
  const profile = unpaid
    ? before
    : withAchievements(content, withTier(content, withRun(before, finished), finished), finished);

  return {
    profile,
    result: {
      record,
      metrics,
      unpaid,
      goldCarried: hero.gold,
      firstClear: profile.cleared.length > before.cleared.length,
      newBest: rivalOf(before, record) !== undefined && rivalOf(profile, record) === record,
      achievements: profile.achievements.slice(before.achievements.length),
      tierOpened: openTier(profile, dungeon) > openTier(before, dungeon) ? openTier(profile, dungeon) : null,
      opened: openedBetween(content, before, profile),
      met: Object.keys(profile.bestiary).filter((id) => before.bestiary[id] === undefined),
    },
  };
}

export function whyUnpaid({ tracked, practice, daily }: PlayerRun): RunResult['unpaid'] {
  if (perceive(tracked.game).tested) return 'test';
  return practice && !daily ? 'practice' : null;
}

function withRun(profile: Profile, { record, metrics, inLockedDungeon }: Finished): Profile {
  const firstClear =
    record.outcome === 'cleared' && !inLockedDungeon && !profile.cleared.includes(record.dungeon);

  return {
    ...withBest(profile, record),
    gold: profile.gold + record.gold,
    cleared: firstClear ? [...profile.cleared, record.dungeon] : profile.cleared,
    history: [record, ...profile.history].slice(0, HISTORY_LENGTH),
    bestiary: withMeetings(profile.bestiary, metrics),
  };
}

function withTier(content: Catalogues, profile: Profile, { record, inLockedDungeon }: Finished): Profile {
  const { dungeon, outcome, tier = 0 } = record;
  const counts = outcome === 'cleared' && !inLockedDungeon && highestTier(content.dungeons.get(dungeon)) > 0;

  return counts
    ? { ...profile, tiers: { ...profile.tiers, [dungeon]: Math.max(tier, profile.tiers[dungeon] ?? 0) } }
    : profile;
}

/** The best run so far that this one is measured against. One under other rules is no rival, and so is kept. */
function rivalOf(profile: Profile, run: RunRecord): RunRecord | undefined {
  const rivals = run.daily
    ? profile.bestDailies.filter(({ daily }) => daily === run.daily)
    : profile.bestRuns.filter(({ dungeon }) => dungeon === run.dungeon);

  return rivals.find(({ rulesVersion }) => rulesVersion === run.rulesVersion);
}

function withBest(profile: Profile, run: RunRecord): Profile {
  const best = rivalOf(profile, run);
  if (best && !beats(run, best)) return profile;

  const replacedIn = (runs: RunRecord[]) => [...runs.filter((other) => other !== best), run];
  return run.daily
    ? { ...profile, bestDailies: replacedIn(profile.bestDailies).slice(-DAILIES_KEPT) }
    : { ...profile, bestRuns: replacedIn(profile.bestRuns) };
}

/** The quickest clear of the highest tier is best; failing any, the deepest floor. */
function beats(run: RunRecord, best: RunRecord): boolean {
  const higher = (run.tier ?? 0) - (best.tier ?? 0);

  if (run.outcome === 'cleared')
    return best.outcome !== 'cleared' || higher > 0 || (higher === 0 && run.ticks < best.ticks);
  return best.outcome !== 'cleared' && run.floor > best.floor;
}

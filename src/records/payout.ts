import { DEFAULT_ID } from '../content/kinds.ts';
import { perceive } from '../game/perceive.ts';
import { type Metrics, totalOf } from './metrics.ts';
import { bestRunIn, type Profile, type RunRecord } from './profile.ts';
import { openDungeons } from './unlocks.ts';
import type { Venture } from './venture.ts';

/** A finished run, and what came of it. */
export interface RunResult {
  record: RunRecord;
  metrics: Metrics;
  /** Why it earned nothing. */
  unpaid: 'test' | 'practice' | null;
  /** The gold that the hero had at the end, of which `record.gold` was kept. */
  goldCarried: number;
  firstClear: boolean;
  /** It beat an earlier run of the same dungeon. */
  newBest: boolean;
  /** The ids of the dungeons that it opened. */
  opened: string[];
}

const HISTORY_LENGTH = 100;

/** The profile after a run that has ended. Save it together with the run's removal, or it could be paid twice. */
export function payOut(
  before: Profile,
  { playthrough, content, practice }: Venture,
  now: number,
): { profile: Profile; result: RunResult } {
  const { outcome, tested, floor, tick, hero } = perceive(playthrough.game);
  if (outcome === 'playing') throw new Error('A run is paid only when it has ended.');

  const { start, metrics } = playthrough;
  const { growth } = content.rules.get(content.dungeons.get(start.dungeon).rules ?? DEFAULT_ID);
  const unpaid = tested ? 'test' : practice ? 'practice' : null;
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
  };

  const profile = unpaid ? before : withRun(before, record);
  const wasOpen = openDungeons(content, before);
  const opened = openDungeons(content, profile).filter((dungeon) => !wasOpen.includes(dungeon));

  return {
    profile,
    result: {
      record,
      metrics,
      unpaid,
      goldCarried: hero.gold,
      firstClear: profile.cleared.length > before.cleared.length,
      newBest: bestRunIn(before, record.dungeon) !== undefined && profile.bestRuns.includes(record),
      opened: opened.map(({ id }) => id),
    },
  };
}

function withRun(profile: Profile, run: RunRecord): Profile {
  const best = bestRunIn(profile, run.dungeon);
  const firstClear = run.outcome === 'cleared' && !profile.cleared.includes(run.dungeon);

  return {
    ...profile,
    gold: profile.gold + run.gold,
    cleared: firstClear ? [...profile.cleared, run.dungeon] : profile.cleared,
    bestRuns:
      best && !beats(run, best)
        ? profile.bestRuns
        : [...profile.bestRuns.filter((other) => other !== best), run],
    history: [run, ...profile.history].slice(0, HISTORY_LENGTH),
  };
}

/** The quickest clear is best; failing any, the deepest floor. */
function beats(run: RunRecord, best: RunRecord): boolean {
  if (run.outcome === 'cleared') return best.outcome !== 'cleared' || run.ticks < best.ticks;
  return best.outcome !== 'cleared' && run.floor > best.floor;
}

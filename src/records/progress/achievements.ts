import type { Catalogues } from '../../content/content.ts';
import {
  type Achievement,
  type FloorCount,
  isProfileCount,
  type ProfileCount,
} from '../../content/schemas/progress.ts';
import { secondsIn } from '../../core/ticks.ts';
import { timesDone } from '../deeds.ts';
import type { FloorMetrics, Metrics } from '../metrics.ts';
import type { Profile, RunRecord } from './profile.ts';
import { isClearFor, isWithinReach } from './reach.ts';
import { clearsOf } from './unlocks.ts';

/** A run that has ended, as achievements see it. */
export interface Finished {
  record: RunRecord;
  metrics: Metrics;
  /** It was a daily run in a dungeon that is still locked, which gives no clear. */
  inLockedDungeon: boolean;
}

/** One floor, and how it ended. */
interface Leg {
  floor: FloorMetrics;
  finished: boolean;
  /** Leaving it cleared the dungeon. */
  cleared: boolean;
}

/** The counts that are no deeds. */
const FIGURES: Partial<Record<FloorCount, (leg: Leg) => number>> = {
  encounters: ({ floor }) => floor.encounters,
  kills: ({ floor }) => floor.kills,
  ambushes: ({ floor }) => floor.ambushes,
  damageDealt: ({ floor }) => floor.damageDealt,
  damageTaken: ({ floor }) => floor.damageTaken,
  gold: ({ floor }) => floor.gold,
  steps: ({ floor }) => floor.steps,
  seconds: ({ floor }) => secondsIn(floor.ticks),
  explored: ({ floor }) => Math.floor(floor.explored * 100),
  depth: ({ floor }) => floor.floor,
  floors: ({ finished }) => Number(finished),
  clears: ({ cleared }) => Number(cleared),
};

/** These are never added up: the highest stands. */
const PEAKS: readonly FloorCount[] = ['depth', 'explored'];

const PROFILE_FIGURES: Record<ProfileCount, (content: Catalogues, profile: Profile) => number> = {
  dungeonsCleared: clearsOf,
  monstersMet: (_content, profile) => Object.keys(profile.bestiary).length,
};

/** Those that a player has earned, or could with these packs. */
export function achievementsOnOffer(content: Catalogues, profile: Profile): Achievement[] {
  const everything = { dungeons: content.dungeons.all, heroes: content.heroes.all };

  return content.achievements.all.filter(
    (goal) => profile.achievements.includes(goal.id) || isWithinReach(content, goal, everything),
  );
}

/** From 0 to its `atLeast`. */
export function progressOn(
  content: Catalogues,
  profile: Profile,
  { id, count, atLeast }: Achievement,
): number {
  if (profile.achievements.includes(id)) return atLeast;

  const amount = isProfileCount(count)
    ? PROFILE_FIGURES[count](content, profile)
    : (profile.progress[id] ?? 0);
  return Math.min(atLeast, Math.floor(amount));
}

/** Counts a run toward every achievement, and pays those that it completes. `profile` has its clear already. */
export function withAchievements(content: Catalogues, profile: Profile, run: Finished): Profile {
  const waiting = content.achievements.all.filter(({ id }) => !profile.achievements.includes(id));
  const progress = { ...profile.progress };

  for (const goal of waiting) {
    const amount = advanced(content, goal, run, progress[goal.id] ?? 0);
    if (amount > 0) progress[goal.id] = amount;
  }

  const earned = waiting.filter(
    (goal) => progressOn(content, { ...profile, progress }, goal) === goal.atLeast,
  );
  for (const { id } of earned) delete progress[id];

  return {
    ...profile,
    gold: earned.reduce((purse, { gold }) => purse + gold, profile.gold),
    achievements: [...profile.achievements, ...earned.map(({ id }) => id)],
    progress,
  };
}

function advanced(content: Catalogues, goal: Achievement, run: Finished, before: number): number {
  const { count, within, limits, monster } = goal;
  if (isProfileCount(count) || !concerns(goal, run)) return before;

  const legs = legsOf(content, goal, run);
  const stretches = within === 'floor' ? legs.filter(({ finished }) => finished).map((leg) => [leg]) : [legs];
  const best = stretches
    .filter((stretch) => limits.every((limit) => amountIn(stretch, limit.count) <= limit.atMost))
    .reduce((most, stretch) => Math.max(most, amountIn(stretch, count, monster)), 0);

  return within === 'all' && !PEAKS.includes(count) ? before + best : Math.max(before, best);
}

function concerns({ dungeon, hero, daily }: Achievement, { record, inLockedDungeon }: Finished): boolean {
  return (
    (!dungeon || (dungeon === record.dungeon && !inLockedDungeon)) &&
    (!hero || hero === record.hero) &&
    (!daily || record.daily !== undefined)
  );
}

function legsOf(
  content: Catalogues,
  goal: Achievement,
  { record, metrics, inLockedDungeon }: Finished,
): Leg[] {
  const won = record.outcome === 'cleared';
  const isClear = won && !inLockedDungeon && isClearFor(goal, content.dungeons.get(record.dungeon));

  return metrics.floors.map((floor) => {
    const last = floor === metrics.floors.at(-1);
    return { floor, finished: won || !last, cleared: isClear && last };
  });
}

function amountIn(stretch: readonly Leg[], count: FloorCount, monster?: string): number {
  const figure = monster ? undefined : FIGURES[count];
  const amounts = stretch.map((leg) => figure?.(leg) ?? timesDone(leg.floor, count, monster));

  return amounts.reduce(
    (total, amount) => (PEAKS.includes(count) ? Math.max(total, amount) : total + amount),
    0,
  );
}

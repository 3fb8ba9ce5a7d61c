import { secondsIn } from '../core/ticks.ts';
import type { Boon } from '../game/perception.ts';
import type { RunResult, Source } from './bot-run.ts';

/** Standard deviations that hold 95% of a normal distribution. */
const Z_95 = 1.959964;

/** A share, with its 95% confidence interval. */
export interface Rate {
  wins: number;
  runs: number;
  share: number;
  low: number;
  high: number;
}

export interface Summary {
  winRate: Rate;
  died: number;
  stuck: number;
  gameSeconds: number;
  medianFloorSeconds: number;
  medianFloorEncounters: number;
  /** From the first floor to the deepest that any run reached. */
  floors: { floor: number; reached: number; deaths: number; medianSeconds: number }[];
  killers: (Source & { amount: number })[];
  /** Health lost, in all runs together. */
  damage: (Source & { amount: number })[];
  /** How the runs that picked each boon ended. */
  boons: (Boon & Rate)[];
}

/** Wilson's score interval, which stays sensible at 0%, at 100% and for few runs. */
export function rateOf(wins: number, runs: number): Rate {
  if (runs === 0) return { wins, runs, share: 0, low: 0, high: 1 };

  const share = wins / runs;
  const pull = (Z_95 * Z_95) / runs;
  const centre = (share + pull / 2) / (1 + pull);
  const margin = (Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / runs)) / (1 + pull);

  return { wins, runs, share, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** 0 when there are no values. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;

  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

export function summarise(results: readonly RunResult[]): Summary {
  const finished = results.flatMap(finishedFloors);

  return {
    winRate: winRateOf(results),
    died: results.filter(({ outcome }) => outcome === 'died').length,
    stuck: results.filter(({ outcome }) => outcome === 'stuck').length,
    gameSeconds: secondsIn(results.reduce((sum, { ticks }) => sum + ticks, 0)),
    medianFloorSeconds: median(finished.map(({ ticks }) => secondsIn(ticks))),
    medianFloorEncounters: median(finished.map(({ encounters }) => encounters)),
    floors: floorsOf(results),
    killers: totalsOf(results.flatMap(({ killer }) => (killer ? [{ ...killer, amount: 1 }] : []))),
    damage: totalsOf(results.flatMap(({ damage }) => damage)),
    boons: boonsOf(results),
  };
}

/** A floor that death cut short says nothing of how long a floor takes. */
function finishedFloors({ floors, outcome }: RunResult): RunResult['floors'] {
  return outcome === 'cleared' ? floors : floors.slice(0, -1);
}

function winRateOf(results: readonly RunResult[]): Rate {
  return rateOf(results.filter(({ outcome }) => outcome === 'cleared').length, results.length);
}

function floorsOf(results: readonly RunResult[]): Summary['floors'] {
  const deepest = results.reduce((most, { floor }) => Math.max(most, floor), 0);

  return Array.from({ length: deepest }, (_, index) => {
    const floor = index + 1;
    const finished = results.flatMap((result) => finishedFloors(result)[index] ?? []);

    return {
      floor,
      reached: results.filter((result) => result.floor >= floor).length,
      deaths: results.filter((result) => result.outcome === 'died' && result.floor === floor).length,
      medianSeconds: median(finished.map(({ ticks }) => secondsIn(ticks))),
    };
  });
}

function totalsOf(amounts: Summary['damage']): Summary['damage'] {
  return groupsOf(amounts)
    .map(({ first, all }) => ({ ...first, amount: all.reduce((sum, { amount }) => sum + amount, 0) }))
    .sort((a, b) => b.amount - a.amount);
}

function boonsOf(results: readonly RunResult[]): Summary['boons'] {
  const picks = results.flatMap((result) => result.boons.map((boon) => ({ ...boon, result })));

  return groupsOf(picks)
    .map(({ first: { kind, id }, all }) => {
      // A skill can be forgotten and picked again, but the run counts once.
      const runs = new Set(all.map(({ result }) => result));
      return { kind, id, ...winRateOf([...runs]) };
    })
    .sort((a, b) => b.runs - a.runs);
}

function groupsOf<T extends { kind: string; id?: string }>(entries: readonly T[]): { first: T; all: T[] }[] {
  const groups = new Map<string, { first: T; all: T[] }>();

  for (const entry of entries) {
    const key = `${entry.kind} ${entry.id}`;
    const group = groups.get(key) ?? { first: entry, all: [] };
    group.all.push(entry);
    groups.set(key, group);
  }
  return [...groups.values()];
}

import { secondsIn } from '../core/ticks.ts';
import type { RunResult } from './bot-run.ts';
import { median, summarise } from './statistics.ts';
import type { Counts } from './tally.ts';
import { percent } from './wording.ts';

export const MEASURES = {
  enemyInView: { label: 'Time with an enemy in view', unit: 'share' },
  longestLullSeconds: { label: 'Longest stretch with none', unit: 'seconds' },
  outnumbered: { label: 'Fighting against two or more', unit: 'share' },
  corridorAttacks: { label: 'Attacks from a corridor', unit: 'share' },
  diedBeforeAttacking: { label: 'Enemies that never attack', unit: 'share' },
  hazardKills: { label: 'Kills by a hazard or an enemy', unit: 'share' },
  unmarkedDamage: { label: 'Damage from unmarked blows', unit: 'share' },
  bossHits: { label: 'Hits to kill the boss', unit: 'count' },
  damageBeforeBoss: { label: 'Damage before the boss', unit: 'count' },
  damagePerFloor: { label: 'Damage for each floor finished', unit: 'count' },
  reachedBoss: { label: 'Runs that reach the boss', unit: 'share' },
  hunted: { label: 'Runs in which the hunter comes', unit: 'share' },
  floorSeconds: { label: 'Time on a median floor', unit: 'seconds' },
} as const;

export type MeasureName = keyof typeof MEASURES;
export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];

/** What the runs were like to play. A measure is null when they held nothing to take it from. */
export type Measures = Record<MeasureName, number | null>;

type Count = { [Name in keyof Counts]: Counts[Name] extends unknown[] ? never : Name }[keyof Counts];

export function measuresOf(results: readonly RunResult[]): Measures {
  const total = (name: Count) => results.reduce((sum, { counts }) => sum + Number(counts[name]), 0);
  const per = (name: Count, whole: number) => (whole > 0 ? total(name) / whole : null);
  const middle = (values: number[]) => (values.length > 0 ? median(values) : null);
  const lulls = results.flatMap(({ counts }) => counts.longestLulls);

  return {
    enemyInView: per('ticksWithEnemy', total('ticks')),
    longestLullSeconds: middle(lulls.map(secondsIn)),
    outnumbered: per('ticksOutnumbered', total('ticksFighting')),
    corridorAttacks: per('corridorAttacks', total('attacks')),
    diedBeforeAttacking: per('killsBeforeAnAttack', total('kills')),
    hazardKills: per('killsByOthers', total('kills')),
    unmarkedDamage: per('unmarkedDamage', total('allDamage')),
    bossHits: middle(results.flatMap(({ counts }) => counts.bossHits)),
    damageBeforeBoss: per('damage', results.length),
    damagePerFloor: per('damage', lulls.length),
    reachedBoss: per('reachedBoss', results.length),
    hunted: per('hunted', results.length),
    floorSeconds: summarise(results).medianFloorSeconds || null,
  };
}

export function measureAsText(name: MeasureName, value: number | null): string {
  if (value === null) return '-';

  const { unit } = MEASURES[name];
  if (unit === 'share') return percent(value);
  return unit === 'seconds' ? `${Math.round(value)} s` : String(Math.round(value * 10) / 10);
}

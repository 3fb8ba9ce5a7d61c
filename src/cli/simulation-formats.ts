import type { Batch } from '../balance/batch.ts';
import type { RunResult } from '../balance/bot-run.ts';
import { MEASURE_NAMES, MEASURES, measureAsText, measuresOf } from '../balance/measures.ts';
import { type Summary, summarise } from '../balance/statistics.ts';
import { interval, nameOf, percent } from '../balance/wording.ts';
import type { Catalogues } from '../content/content.ts';
import { RULES_VERSION } from '../game/version.ts';

export interface Simulation {
  batch: Batch;
  results: readonly RunResult[];
  wallSeconds: number;
}

const KILLERS_LISTED = 3;

export function simulationAsJson({ batch, results, wallSeconds }: Simulation): string {
  const { winRate, gameSeconds } = summarise(results);

  const json = {
    dungeon: batch.dungeon,
    bot: batch.bot,
    hero: batch.hero,
    tier: batch.tier ?? 0,
    rulesVersion: RULES_VERSION,
    runs: results.length,
    winRate: winRate.share,
    gameSeconds,
    wallSeconds,
    measures: measuresOf(results),
    results: results.map(({ seed, outcome, floor, ticks, hash, explored, encounters }) => ({
      seed,
      outcome,
      floor,
      ticks,
      hash,
      explored,
      encounters,
    })),
  };
  return `${JSON.stringify(json, null, 2)}\n`;
}

export function simulationAsText(content: Catalogues, { batch, results, wallSeconds }: Simulation): string {
  const summary = summarise(results);
  const { winRate, died, stuck, floors, gameSeconds } = summary;
  const killers = summary.killers.slice(0, KILLERS_LISTED);

  const rows = {
    'Win rate': `${percent(winRate.share)} (95% confidence: ${interval(winRate)})`,
    Runs: `${winRate.runs}: ${winRate.wins} cleared, ${died} died, ${stuck} stuck`,
    'Median floor': medianFloorOf(summary),
    Deaths: listOf(
      floors.filter(({ deaths }) => deaths > 0).map(({ floor, deaths }) => `B${floor}F ${deaths}`),
    ),
    'Killed by': listOf(killers.map((killer) => `${nameOf(content, killer)} ${killer.amount}`)),
    Time: `${Math.round(gameSeconds)} s of play in ${wallSeconds.toFixed(1)} s`,
  };
  const measures = measuresOf(results);

  return [
    `${content.dungeons.get(batch.dungeon).name}, played by the ${batch.bot} bot`,
    ...aligned(Object.entries(rows)),
    '',
    ...aligned(MEASURE_NAMES.map((name) => [MEASURES[name].label, measureAsText(name, measures[name])])),
    '',
  ].join('\n');
}

function aligned(rows: readonly [label: string, value: string][]): string[] {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, value]) => `  ${label.padEnd(width)}  ${value}`);
}

function medianFloorOf({ medianFloorSeconds, medianFloorEncounters }: Summary): string {
  if (medianFloorSeconds === 0) return 'no floor was finished';

  return `${Math.round(medianFloorSeconds)} s, encounters: ${medianFloorEncounters}`;
}

function listOf(entries: readonly string[]): string {
  return entries.join(', ') || 'none';
}

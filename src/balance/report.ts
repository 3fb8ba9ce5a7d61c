import { escape as escapeHtml } from 'html-escaper';
import type { Catalogues } from '../content/content.ts';
import { secondsIn } from '../core/ticks.ts';
import { RULES_VERSION } from '../game/version.ts';
import type { Batch } from './batch.ts';
import type { RunResult } from './bot-run.ts';
import { type Bar, barChart } from './charts.ts';
import { MEASURE_NAMES, MEASURES, measureAsText, measuresOf } from './measures.ts';
import { type Summary, summarise } from './statistics.ts';
import { interval, nameOf, percent } from './wording.ts';

const MOST_TIME_BANDS = 10;

const STYLE = `
:root { color-scheme: dark; font: 15px/1.45 system-ui, sans-serif; background: #12141d; color: #ece6d6; }
body { max-width: 1240px; margin: 0 auto; padding: 24px; }
h1 { margin: 0; color: #ffd9a0; overflow-wrap: anywhere; }
h2 { margin: 0; font-size: 17px; }
p { margin: 2px 0 12px; color: #a9aec2; overflow-wrap: anywhere; }
dl { display: flex; flex-wrap: wrap; gap: 12px 40px; margin: 20px 0; }
dt { color: #a9aec2; }
dd { margin: 0; font-size: 28px; font-weight: 600; }
main { columns: 480px; column-gap: 16px; }
section { break-inside: avoid; margin-bottom: 16px; padding: 16px; border-radius: 8px; background: #1c2030; }
table { width: 100%; border-collapse: collapse; }
th { font-weight: 400; text-align: left; }
td { text-align: right; font-weight: 600; }
tr + tr { border-top: 1px solid #272c41; }
svg { display: block; width: 100%; }
text { fill: currentColor; font-size: 13px; dominant-baseline: central; }
.note { fill: #a9aec2; }
.none { margin: 0; font-style: italic; }
.track { fill: #272c41; }
.good .bar { fill: #4d9e72; }
.bad .bar { fill: #d0664f; }
.plain .bar { fill: #5b8bc9; }
.whisker { stroke: #fff; stroke-width: 1.5; }
.rule { stroke: #ffd9a0; stroke-dasharray: 3 3; }`;

/** One page that needs no other file and runs no script. */
export function reportOf(content: Catalogues, batch: Batch, results: readonly RunResult[]): string {
  const summary = summarise(results);
  const title = escapeHtml(`${content.dungeons.get(batch.dungeon).name}, played by the ${batch.bot} bot`);
  const charts = [
    outcomeChart(summary),
    measuresTable(results),
    ...deathCharts(content, summary),
    damageChart(content, summary),
    ...timeCharts(summary, results),
    boonChart(content, summary),
  ];

  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${title}</h1>
<p>${escapeHtml(conditionsOf(batch))}</p>
<dl>${headlines(summary)}</dl>
<main>
${charts.join('\n')}
</main>
</body>
</html>
`;
}

function conditionsOf({ seed, hero, tier, shard }: Batch): string {
  const parts = [
    `Seed "${seed}"`,
    hero ? `hero ${hero}` : 'the first hero',
    ...(tier ? [`tier ${tier}`] : []),
    'no upgrades',
    `rules version ${RULES_VERSION}`,
    ...(shard ? [`shard ${shard.number} of ${shard.of}`] : []),
  ];
  return `${parts.join(', ')}.`;
}

function headlines({ winRate, medianFloorSeconds, medianFloorEncounters }: Summary): string {
  const figures = {
    'Win rate': percent(winRate.share),
    '95% confidence': interval(winRate),
    Runs: winRate.runs,
    'Median floor': `${Math.round(medianFloorSeconds)} s`,
    'Encounters on it': medianFloorEncounters,
  };

  return Object.entries(figures)
    .map(([name, figure]) => `<div><dt>${name}</dt><dd>${figure}</dd></div>`)
    .join('');
}

function measuresTable(results: readonly RunResult[]): string {
  const measures = measuresOf(results);
  const rows = MEASURE_NAMES.map(
    (name) =>
      `<tr><th scope="row">${MEASURES[name].label}</th><td>${measureAsText(name, measures[name])}</td></tr>`,
  );
  const caption = 'The first six are counted until the boss comes into view.';

  return `<section><h2>How it plays</h2><p>${caption}</p><table>${rows.join('\n')}</table></section>`;
}

function outcomeChart({ winRate, died, stuck }: Summary): string {
  const bar = (label: string, count: number): Bar => ({
    label,
    value: count / Math.max(1, winRate.runs),
    note: `${count} of ${winRate.runs}`,
  });

  return barChart({
    title: 'Win rate',
    caption: 'The whisker is the 95% confidence interval. Stuck is ten game minutes on one floor.',
    tone: 'good',
    full: 1,
    bars: [{ ...bar('Cleared', winRate.wins), range: winRate }, bar('Died', died), bar('Stuck', stuck)],
  });
}

function deathCharts(content: Catalogues, { floors, killers, died }: Summary): string[] {
  const byFloor = barChart({
    title: 'Deaths by floor',
    caption: 'Out of the runs that reached each floor.',
    tone: 'bad',
    bars: floors.map(({ floor, deaths, reached }) => ({
      label: `B${floor}F`,
      value: deaths,
      note: `${deaths} of ${reached}`,
    })),
  });

  const byMonster = barChart({
    title: 'Deaths by monster',
    caption: 'Who, or what, dealt the last blow.',
    tone: 'bad',
    bars: killers.map((killer) => ({
      label: nameOf(content, killer),
      value: killer.amount,
      note: `${killer.amount} (${percent(killer.amount / died)})`,
    })),
  });
  return [byFloor, byMonster];
}

function damageChart(content: Catalogues, { damage, winRate }: Summary): string {
  return barChart({
    title: 'Damage sources',
    caption: 'The health that the hero lost to each, in a mean run.',
    tone: 'bad',
    bars: damage.map((source) => ({
      label: nameOf(content, source),
      value: source.amount,
      note: (source.amount / winRate.runs).toFixed(1),
    })),
  });
}

function timeCharts({ floors }: Summary, results: readonly RunResult[]): string[] {
  const byFloor = barChart({
    title: 'Time on each floor',
    caption: 'The median, among the runs that finished the floor.',
    tone: 'plain',
    bars: floors
      .filter(({ medianSeconds }) => medianSeconds > 0)
      .map(({ floor, medianSeconds }) => ({
        label: `B${floor}F`,
        value: medianSeconds,
        note: `${Math.round(medianSeconds)} s`,
      })),
  });

  const bars = timeBands(results.map(({ ticks }) => secondsIn(ticks) / 60));
  return [byFloor, barChart({ title: 'Length of a run', caption: 'Won or lost.', tone: 'plain', bars })];
}

function timeBands(minutes: readonly number[]): Bar[] {
  if (minutes.length === 0) return [];

  const longest = minutes.reduce((most, length) => Math.max(most, length));
  const width = Math.floor(longest / MOST_TIME_BANDS) + 1;

  return Array.from({ length: Math.floor(longest / width) + 1 }, (_, band) => {
    const count = minutes.filter((length) => Math.floor(length / width) === band).length;
    return { label: `${band * width} to ${(band + 1) * width} min`, value: count, note: String(count) };
  });
}

function boonChart(content: Catalogues, { boons, winRate }: Summary): string {
  return barChart({
    title: 'Boon picks against wins',
    caption:
      'The win rate of the runs that picked each boon; the dashed line is that of all runs. ' +
      'A run that lasts longer picks more boons, so compare the boons with each other.',
    tone: 'good',
    full: 1,
    rule: winRate.share,
    bars: boons.map((boon) => ({
      label: nameOf(content, boon),
      value: boon.share,
      range: boon,
      note: `${percent(boon.share)} (${boon.wins} of ${boon.runs})`,
    })),
  });
}

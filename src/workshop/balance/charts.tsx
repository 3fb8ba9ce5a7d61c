import type { Bar } from '../../balance/charts.ts';
import { barChart } from '../../balance/charts.ts';
import { type Summary, summarise } from '../../balance/statistics.ts';
import { nameOf, percent } from '../../balance/wording.ts';
import { useText } from '../../ui/kit/text.ts';
import type { Tally } from './comparison.ts';

const MOST_KILLERS = 6;

type Reading = Omit<Bar, 'label'>;

/** Each measure as it was before, with the draft's right below it. */
export function Charts({ tally: { sides, results, games } }: { tally: Tally }) {
  const text = useText();
  const summaries = sides.map((side) => summarise(results[side]));

  const pair = (subject: string, read: (summary: Summary) => Reading): Bar[] =>
    summaries.map((summary, index) => ({ ...read(summary), label: index === 0 ? subject : '' }));

  const deaths = (count: number, { winRate }: Summary): Reading => ({
    value: count / Math.max(1, winRate.runs),
    note: text.say('workshop-chart-of', { count, runs: winRate.runs }),
  });

  const byFloor = (read: (summary: Summary, floor: Summary['floors'][number] | undefined) => Reading) =>
    Array.from({ length: Math.max(...summaries.map(({ floors }) => floors.length)) }).flatMap((_, index) =>
      pair(text.say('workshop-chart-floor', { floor: index + 1 }), (summary) =>
        read(summary, summary.floors[index]),
      ),
    );

  const killerNames = summaries.map(({ killers }) => killers.map((killer) => nameOf(games.draft, killer)));
  const killers = [...new Set(killerNames.toReversed().flat())].slice(0, MOST_KILLERS);

  const bars = {
    wins: summaries.map(({ winRate: { share, low, high } }, index) => ({
      label: text.say(`workshop-side-${sides[index]}`),
      value: share,
      range: { low, high },
      note: `${percent(share)} (${percent(low).slice(0, -1)}-${percent(high)})`,
    })),
    deaths: byFloor((summary, floor) => deaths(floor?.deaths ?? 0, summary)),
    time: byFloor((_, floor) => {
      const seconds = Math.round(floor?.medianSeconds ?? 0);
      return { value: seconds, note: seconds > 0 ? text.say('workshop-chart-seconds', { seconds }) : '-' };
    }),
    killers: killers.flatMap((name) =>
      pair(name, (summary) => {
        const kills = summary.killers.find((killer) => nameOf(games.draft, killer) === name);
        return deaths(kills?.amount ?? 0, summary);
      }),
    ),
  };

  const charts = Object.entries(bars).map(([name, rows]) =>
    rows.length === 0
      ? ''
      : barChart({
          title: text.say(`workshop-chart-${name}`),
          caption: text.say(`workshop-chart-${name}.about`),
          tone: 'plain',
          bars: rows,
          full: name === 'time' ? undefined : 1,
        }),
  );

  // barChart escapes all its text.
  return (
    <div class={`charts charts-${sides.length}`} dangerouslySetInnerHTML={{ __html: charts.join('') }} />
  );
}

import { escape as escapeHtml } from 'html-escaper';

export interface Bar {
  label: string;
  value: number;
  /** The value in words, at the end of the row. */
  note: string;
  /** Drawn as a whisker. */
  range?: { low: number; high: number };
}

interface Chart {
  title: string;
  caption: string;
  tone: 'good' | 'bad' | 'plain';
  bars: readonly Bar[];
  /** The value that fills a row, if not the largest. */
  full?: number;
  /** A value to mark with a dashed line across every row. */
  rule?: number;
}

const WIDTH = 560;
const LABEL_WIDTH = 150;
const TRACK_WIDTH = 270;
const GAP = 8;
const ROW_HEIGHT = 26;
const BAR_HEIGHT = 16;
const WHISKER_REACH = 4;
const LONGEST_LABEL = 20;

/** A titled chart of horizontal bars, as HTML. All its text is escaped here. */
export function barChart(chart: Chart): string {
  const heading = `<h2>${escapeHtml(chart.title)}</h2><p>${escapeHtml(chart.caption)}</p>`;
  const picture = chart.bars.length > 0 ? svgOf(chart) : '<p class="none">None in these runs.</p>';

  return `<section class="${chart.tone}">${heading}${picture}</section>`;
}

function svgOf({ title, bars, full, rule }: Chart): string {
  const most = full ?? Math.max(...bars.map(({ value }) => value));
  const xOf = (value: number) => Math.round(LABEL_WIDTH + (most > 0 ? value / most : 0) * TRACK_WIDTH);
  const height = bars.length * ROW_HEIGHT;

  const rows = bars.map((bar, row) => rowOf(bar, (row + 0.5) * ROW_HEIGHT, xOf));
  if (rule !== undefined) rows.push(`<path class="rule" d="M${xOf(rule)} 0V${height}"/>`);

  return `<svg viewBox="0 0 ${WIDTH} ${height}" role="list" aria-label="${escapeHtml(title)}">${rows.join('\n')}</svg>`;
}

function rowOf({ label, value, note, range }: Bar, middle: number, xOf: (value: number) => number): string {
  const band = `x="${LABEL_WIDTH}" y="${middle - BAR_HEIGHT / 2}" height="${BAR_HEIGHT}" rx="2"`;
  const cap = (x: number) => `M${x} ${middle - WHISKER_REACH}v${2 * WHISKER_REACH}`;
  const whisker = (low: number, high: number) => `${cap(low)}${cap(high)}M${low} ${middle}H${high}`;

  return [
    `<g role="listitem"><title>${escapeHtml(`${label}: ${note}`)}</title>`,
    `<text x="${LABEL_WIDTH - GAP}" y="${middle}" text-anchor="end">${escapeHtml(shortened(label))}</text>`,
    `<rect class="track" ${band} width="${TRACK_WIDTH}"/>`,
    `<rect class="bar" ${band} width="${xOf(value) - LABEL_WIDTH}"/>`,
    range ? `<path class="whisker" d="${whisker(xOf(range.low), xOf(range.high))}"/>` : '',
    `<text class="note" x="${LABEL_WIDTH + TRACK_WIDTH + GAP}" y="${middle}">${escapeHtml(note)}</text></g>`,
  ].join('');
}

function shortened(label: string): string {
  const letters = [...label];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : label;
}

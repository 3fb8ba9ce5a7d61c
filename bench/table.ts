import { meetsTarget, type Result } from './harness.ts';

const HEADINGS = ['Work', 'Ours', 'Peer', 'Its time', 'Ratio', 'Target', 'Met'];
const DECIMALS = { kB: 1, ms: 1, '×': 2, '%': 0 };

/** A Markdown table that also reads well in a terminal. */
export function tableOf(results: readonly Result[]): string {
  const rows = results.map((result) => [...cellsOf(result), meetsTarget(result) ? 'yes' : 'NOT MET']);
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );

  return [HEADINGS, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

function cellsOf(result: Result): string[] {
  if (result.kind === 'amount') {
    const { work, amount, unit, atMost } = result;
    return [work, `${amount.toFixed(DECIMALS[unit])} ${unit}`, '', '', '', `≤ ${atMost} ${unit}`];
  }
  return [
    result.work,
    duration(result.oursMicroseconds),
    result.peer,
    duration(result.peerMicroseconds),
    `${result.ratio.toFixed(2)}× ${result.kind === 'speed' ? 'as fast' : 'the cost'}`,
    result.kind === 'speed' ? `≥ ${result.atLeast}×` : `≤ ${result.atMost}×`,
  ];
}

function duration(microseconds: number): string {
  if (microseconds < 10) return `${microseconds.toFixed(2)} µs`;
  return microseconds < 1000 ? `${microseconds.toFixed(1)} µs` : `${(microseconds / 1000).toFixed(1)} ms`;
}

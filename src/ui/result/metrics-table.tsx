import { type FloorMetrics, type Metrics, type Tally, totalOf } from '../../records/metrics.ts';
import type { Translator } from '../../text/translator.ts';
import { useText } from '../kit/text.ts';
import { duration } from '../shell/format-time.ts';

const ROWS: Record<keyof Tally, string> = {
  ticks: 'metric-time',
  explored: 'metric-explored',
  encounters: 'metric-encounters',
  kills: 'metric-kills',
  ambushes: 'metric-ambushes',
  damageDealt: 'metric-damage-dealt',
  damageTaken: 'metric-damage-taken',
  steps: 'metric-steps',
  stepsRetraced: 'metric-steps-retraced',
  gold: 'metric-gold',
};

function figure(text: Translator, tally: Tally, name: keyof Tally): string {
  if (name === 'ticks') return duration(tally.ticks);
  if (name === 'explored') return text.say('percent', { percent: Math.floor(tally.explored * 100) });
  return tally[name].toLocaleString(text.language);
}

export function MetricsTable({ metrics, floor }: { metrics: Metrics; floor: FloorMetrics }) {
  const text = useText();
  const total = totalOf(metrics);

  return (
    <table class="metrics">
      <thead>
        <tr class="gold">
          <td />
          <th scope="col">{text.say('floor-name', { floor: floor.floor })}</th>
          <th scope="col">{text.say('metric-total')}</th>
        </tr>
      </thead>
      <tbody>
        {(Object.keys(ROWS) as (keyof Tally)[]).map((name) => (
          <tr key={name}>
            <th scope="row" class="muted">
              {text.say(ROWS[name])}
            </th>
            <td>{figure(text, floor, name)}</td>
            <td>{figure(text, total, name)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import {
  MEASURE_NAMES,
  MEASURES,
  type MeasureName,
  measureAsText,
  measuresOf,
} from '../../balance/measures.ts';
import { useText } from '../../ui/kit/text.ts';
import type { Tally } from './comparison.ts';

/** How the runs played, with a column for before and one for the draft. */
export function MeasuresTable({ tally: { sides, results } }: { tally: Tally }) {
  const text = useText();
  const columns = sides.map((side) => ({ side, measures: measuresOf(results[side]) }));

  const figure = (name: MeasureName, value: number | null) =>
    value !== null && MEASURES[name].unit === 'seconds'
      ? text.say('workshop-chart-seconds', { seconds: Math.round(value) })
      : measureAsText(name, value);

  return (
    <table class="measures">
      <thead>
        <tr>
          <th scope="col">{text.say('workshop-measures')}</th>
          {sides.map((side) => (
            <th key={side} scope="col">
              {text.say(`workshop-side-${side}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {MEASURE_NAMES.map((name) => (
          <tr key={name}>
            <th scope="row">{text.say(`workshop-measures.${name}`)}</th>
            {columns.map(({ side, measures }) => (
              <td key={side}>{figure(name, measures[name])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import type { Cell } from '../../core/cell.ts';
import { ChartMark, type FloorMetrics } from '../../records/metrics.ts';
import { useText } from '../kit/text.ts';

/** One path for all the cells of a kind, a run of a row at a time. */
function cellsMarked(chart: readonly string[], mark: string): string {
  const runs = new RegExp(`[${mark}]+`, 'g');

  return chart
    .flatMap((row, y) =>
      [...row.matchAll(runs)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`),
    )
    .join('');
}

/** The route, broken where the hero jumped. */
function routeThrough(cells: readonly Cell[]): string {
  return cells
    .map(({ x, y }, index) => {
      const from = cells[index - 1];
      const near = from && Math.abs(from.x - x) + Math.abs(from.y - y) <= 2;
      return `${near ? 'L' : 'M'}${x + 0.5} ${y + 0.5}`;
    })
    .join('');
}

const SHAPES = {
  start: 'M.5 0a.5.5 0 1 0 .01 0z',
  stairs: 'M-.1 -.1h1.2L.5 1.1z',
  fight: 'M.5 0L1 .5L.5 1L0 .5z',
  end: 'M-.2 .1l.3-.3l.4 .4l.4-.4l.3 .3l-.4 .4l.4 .4l-.3 .3l-.4-.4l-.4 .4l-.3-.3l.4-.4z',
};

function Pin({ kind, at }: { kind: keyof typeof SHAPES; at: Cell }) {
  return <path class={`pin pin-${kind}`} d={SHAPES[kind]} transform={`translate(${at.x} ${at.y})`} />;
}

export function MapKey() {
  const text = useText();

  return (
    <ul class="map-key fine muted">
      {(Object.keys(SHAPES) as (keyof typeof SHAPES)[]).map((kind) => (
        <li key={kind}>
          <svg viewBox="-.3 -.3 1.6 1.6" aria-hidden="true">
            <Pin kind={kind} at={{ x: 0, y: 0 }} />
          </svg>
          {text.say(`route-map.${kind}`)}
        </li>
      ))}
    </ul>
  );
}

/** A floor as the hero knew it, with the way that they went. `fell` marks where the run ended. */
export function RouteMap({ floor, fell }: { floor: FloorMetrics; fell: boolean }) {
  const text = useText();
  const { chart, width, stairs, fights } = floor;
  const route = floor.route.map((index) => ({ x: index % width, y: Math.floor(index / width) }));
  const [start, end] = [route[0], route.at(-1)];

  if (chart.length === 0) return <p class="route-map fine muted">{text.say('route-map.forgotten')}</p>;

  return (
    <svg
      class="route-map"
      viewBox={`0 0 ${width} ${chart.length}`}
      role="img"
      aria-label={text.say('route-map', { floor: floor.floor })}
    >
      <rect class="chart-unknown" width={width} height={chart.length} />
      <path class="chart-walls" d={cellsMarked(chart, ChartMark.WALL)} />
      <path class="chart-floor" d={cellsMarked(chart, ChartMark.FLOOR)} />
      <path class="chart-route" d={routeThrough(route)} />
      {fights.map((at, index) => (
        <Pin key={index} kind="fight" at={at} />
      ))}
      {start && <Pin kind="start" at={start} />}
      {stairs && <Pin kind="stairs" at={stairs} />}
      {fell && end && <Pin kind="end" at={end} />}
    </svg>
  );
}

import type { Size } from '../../core/grid.ts';
import { clamp, leastBy } from '../../core/numbers.ts';
import type { Perception } from '../../game/perception.ts';
import type { InspectedEnemy } from '../../game/test-mode/inspect.ts';
import type { Translator } from '../../text/translator.ts';
import type { Point } from '../../view/space.ts';
import { type Chart, INK, placeOf } from './chart.ts';
import { OVERLAY_COLOURS } from './overlays.ts';
import { labelOf } from './state-text.ts';

type Box = Point & Size;
type Line = [words: string, colour: string];

interface Labelled {
  seen: Perception;
  selected: number | null;
  time: number;
  text: Translator;
  report: { enemies: readonly InspectedEnemy[] };
}

const PADDING = 4;
const FLAG = '#f7c854';
const DATA = '#a3aecb';
const PROBLEM = '#ff8270';

/** The ways that a label can lie from its enemy, best first. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
  [0, 1],
  [0, -1],
] as const;

function linesOf(enemy: InspectedEnemy, text: Translator): Line[] {
  const { flags, data } = labelOf(enemy);
  const all = (lines: readonly string[], colour: string) => lines.map((words): Line => [words, colour]);

  return [
    [`${text.name('monsters', enemy.monster.id)} #${enemy.id}`, OVERLAY_COLOURS.labels],
    ...all(flags, FLAG),
    ...all(data, DATA),
    ...all(enemy.problems, PROBLEM),
  ];
}

function overlap(a: Box, b: Box): number {
  const along = (start: 'x' | 'y', length: keyof Size) =>
    Math.max(0, Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]));
  return along('x', 'width') * along('y', 'height');
}

/** The side on which a label hides least. */
function findRoom({ screen }: Chart, at: Point, gap: number, size: Size, taken: readonly Box[]) {
  const start = (middle: number, side: number, length: keyof Size) =>
    Math.round(
      clamp(middle + side * gap + ((side - 1) * size[length]) / 2, 0, screen[length] - size[length]),
    );
  const boxes = SIDES.map(([x, y]) => ({ ...size, x: start(at.x, x, 'width'), y: start(at.y, y, 'height') }));

  return leastBy(boxes, (box) => taken.reduce((hidden, other) => hidden + overlap(box, other), 0));
}

function paintBox({ pen }: Chart, box: Box, lines: readonly Line[], edge: string): void {
  const lineHeight = (box.height - PADDING) / lines.length;

  pen.fillStyle = `${INK}e0`;
  pen.fillRect(box.x, box.y, box.width, box.height);
  pen.lineWidth = 1;
  pen.strokeStyle = edge;
  pen.strokeRect(box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1);

  lines.forEach(([words, colour], row) => {
    pen.fillStyle = colour;
    pen.fillText(words, box.x + PADDING, Math.round(box.y + PADDING / 2 + (row + 0.5) * lineHeight));
  });
}

/** Beside every enemy on the screen, clear of the actors and of each other where there is room. */
export function paintLabels(chart: Chart, { seen, report, selected, time, text }: Labelled): void {
  const { pen, cellSize } = chart;
  const lineHeight = Math.round(1.25 * Number.parseFloat(pen.font));

  const taken = [seen.hero, ...report.enemies].map((actor): Box => {
    const { x, y } = chart.pointOf(placeOf(actor, time));
    return { x: x - cellSize / 2, y: y - cellSize / 2, width: cellSize, height: cellSize };
  });

  for (const enemy of report.enemies.filter((each) => chart.shows(each))) {
    const lines = linesOf(enemy, text);
    const width = Math.ceil(Math.max(...lines.map(([words]) => pen.measureText(words).width))) + 2 * PADDING;
    const size = { width, height: lines.length * lineHeight + PADDING };

    const gap = (chart.isClose && !enemy.boss ? 0.66 : 1.1) * cellSize;
    const box = findRoom(chart, chart.pointOf(placeOf(enemy, time)), gap, size, taken);
    if (!box) continue;

    taken.push(box);
    paintBox(chart, box, lines, enemy.id === selected ? FLAG : DATA);
  }
}

import type { Cell } from '../../core/cell.ts';
import { ahead } from '../../core/direction.ts';
import { cellAt } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { Perception, Terrain } from '../../game/perception.ts';
import type { Inspection, Survey } from '../../game/test-mode/inspect.ts';
import type { Translator } from '../../text/translator.ts';
import { between, shifted } from '../../view/space.ts';
import { PLAIN, ROCK } from '../../world/tile-map.ts';
import { type Chart, placeOf, type Shape } from './chart.ts';
import { OVERLAY_COLOURS as COLOURS, type Overlay, type Overlays } from './overlays.ts';
import { paintLabels } from './paint-labels.ts';

/** How long a noise stays drawn. */
export const NOISE_TICKS = ticksIn(1.5);

export interface Noise {
  tick: number;
  /** The indexes of the cells that it reached. */
  cells: readonly number[];
}

/** All that the overlays show in one frame. */
export interface OverlayData {
  /** Without fog. */
  seen: Perception;
  report: Inspection;
  survey: Survey;
  noises: readonly Noise[];
  selected: number | null;
  /** In ticks, with a fraction. */
  time: number;
  text: Translator;
}

type Painter = (chart: Chart, overlayData: OverlayData) => void;

const NIGHT = '#0d0b1b';
const GROUND = '#343b5e';
const GROUND_TINTS: Partial<Record<Terrain, string>> = {
  pool: '#27466b',
  grass: '#2c5634',
  charged: '#5a5730',
};

const [HERO, ENEMY, DORMANT] = ['#f7c854', '#ff6a5a', '#8792bb'];

function cellsAt({ map }: Perception, indexes: readonly number[]): Cell[] {
  return indexes.filter((index) => map.terrain[index] !== 'wall').map((index) => cellAt(map, index));
}

/** The game's own picture cannot be drawn small enough, so the whole map is a plan. */
const paintPlan: Painter = (chart, { seen: { map } }) => {
  const { pen, screen } = chart;
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, screen.width, screen.height);

  const cellsByColour = new Map<string, Cell[]>();
  map.terrain.forEach((terrain = 'wall', index) => {
    if (terrain === 'wall') return;

    const colour = GROUND_TINTS[terrain] ?? GROUND;
    if (!cellsByColour.has(colour)) cellsByColour.set(colour, []);
    cellsByColour.get(colour)?.push(cellAt(map, index));
  });
  for (const [colour, cells] of cellsByColour) chart.fill(cells, colour);
};

const paintActors: Painter = (chart, { seen, time }) => {
  for (const actor of [...seen.enemies, seen.hero]) {
    const at = placeOf(actor, time);
    const colour = 'monster' in actor ? (actor.dormant ? DORMANT : ENEMY) : HERO;

    chart.line([at, between(at, ahead(at, actor.facing), 0.8)], colour);
    chart.solid('disc', [at], 0.85, colour);
  }
};

/** Shapes tell them apart as well as colours. */
function nodePainter(kind: keyof Survey['nodes'], shape: Shape): Painter {
  return (chart, { survey }) => {
    chart.solid(shape, survey.nodes[kind], chart.isClose ? 0.18 : 0.34, COLOURS[kind]);
  };
}

function endPainter(end: 'start' | 'exit'): Painter {
  return (chart, { report, text }) => {
    chart.fill([report[end]], COLOURS[end], chart.isClose ? 0.15 : 0.8);
    chart.hollow('square', [report[end]], 0.94, COLOURS[end]);
    chart.caption(text.say(`test-overlay-${end}`), report[end], COLOURS[end]);
  };
}

/** From the bottom layer to the top. */
const PAINTERS: Record<Exclude<Overlay, 'noFog'>, Painter> = {
  wholeMap: paintPlan,

  noise(chart, { seen, noises, time }) {
    for (const { tick, cells } of noises) {
      const reached = cellsAt(seen, cells);
      const loudness = Math.max(0, 1 - (time - tick) / NOISE_TICKS);

      if (!chart.isClose) chart.fill(reached, COLOURS.noise, 0.2 * loudness);
      chart.faded(loudness, () => chart.border(reached, COLOURS.noise));
    }
  },

  sight(chart, { seen }) {
    const lit = cellsAt(seen, seen.map.visible);
    if (!chart.isClose) chart.fill(lit, HERO, 0.3);
    chart.faded(0.7, () => chart.border(lit, HERO));

    for (const { watching } of seen.enemies) {
      chart.fill(watching, COLOURS.sight, chart.isClose ? 0.1 : 0.35);
      chart.border(watching, COLOURS.sight);
    }
  },

  light(chart, { report }) {
    chart.solid('disc', report.lit, chart.isClose ? 0.08 : 0.3, COLOURS.light);
  },

  tiles(chart, { seen: { map }, report }) {
    const laid = [...map.terrain.keys()].filter(
      (index) => map.cover[index] || map.air[index] || ![ROCK, PLAIN].includes(map.ground[index] ?? PLAIN),
    );
    chart.faded(0.6, () =>
      chart.border(
        laid.map((index) => cellAt(map, index)),
        COLOURS.tiles,
      ),
    );

    for (const { tile, ticksLeft, ...cell } of chart.isClose ? report.timedTiles : []) {
      chart.caption(`${tile} ${ticksLeft ?? ''}`, cell, COLOURS.tiles);
    }
  },

  patrols(chart, { survey }) {
    for (const { way, stops } of survey.patrols) {
      chart.line(way, COLOURS.patrols);
      chart.hollow('disc', stops, chart.isClose ? 0.36 : 0.66, COLOURS.patrols);
    }
  },

  junctions: nodePainter('junctions', 'diamond'),
  corners: nodePainter('corners', 'square'),
  deadEnds: nodePainter('deadEnds', 'triangle'),

  triggers(chart, { report, text }) {
    for (const trigger of report.triggers) {
      chart.hollow('diamond', [trigger], 0.66, COLOURS.triggers);
      chart.caption(text.say(`test-trigger-${trigger.kind}`), trigger, COLOURS.triggers);
    }
  },

  spawns(chart, { report, text }) {
    report.points.forEach((point, index) => {
      const why = chart.isClose ? ` ${text.say(`test-waiting-${point.waiting ?? 'ready'}`)}` : '';

      chart.hollow('square', [point], chart.isClose ? 0.8 : 1, COLOURS.spawns);
      chart.caption(`${index + 1}${why}`, point, COLOURS.spawns);
    });
  },

  start: endPainter('start'),
  exit: endPainter('exit'),
  labels: paintLabels,
};

/** What is drawn on the ground must not hide who stands on it. */
const uncoverActors: Painter = (chart, { seen, time }) => {
  for (const actor of [seen.hero, ...seen.enemies]) {
    const feet = placeOf(actor, time);

    if ('boss' in actor && actor.boss) chart.rubOut(shifted(feet, 0, -0.6), 2.4);
    else chart.rubOut(feet, 0.9);
  }
};

const paintSelection: Painter = (chart, { report, selected, time }) => {
  const enemy = report.enemies.find(({ id }) => id === selected);
  if (!enemy) return;

  const { x, y } = placeOf(enemy, time);
  const reach = chart.isClose ? 0.6 : 0.9;
  for (const dx of [-reach, reach]) {
    for (const dy of [-reach, reach]) {
      const corner = { x: x + dx, y: y + dy };
      chart.line([{ ...corner, x: x + dx / 2 }, corner, { ...corner, y: y + dy / 2 }], HERO);
    }
  }
};

export function paintOverlays(chart: Chart, overlays: Overlays, overlayData: OverlayData): void {
  const { labels, ...beneath } = PAINTERS;

  for (const [overlay, paint] of Object.entries(beneath)) {
    if (overlays[overlay as Overlay]) paint(chart, overlayData);
  }
  (overlays.wholeMap ? paintActors : uncoverActors)(chart, overlayData);
  paintSelection(chart, overlayData);
  if (overlays.labels) labels(chart, overlayData);
}

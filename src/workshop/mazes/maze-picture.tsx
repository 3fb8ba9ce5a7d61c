import type { ComponentChildren } from 'preact';
import type { Cell } from '../../core/cell.ts';
import { cellAt } from '../../core/grid.ts';
import { Pathfinder } from '../../world/paths.ts';
import type { Study } from './study.ts';

const DISTANCE_BANDS = 16;
const DISTANCE_HUES = { near: 170, far: 340 };

function squares(cells: readonly Cell[], side = 1): string {
  const inset = (1 - side) / 2;
  return cells.map(({ x, y }) => `M${x + inset} ${y + inset}h${side}v${side}h${-side}z`).join('');
}

function line(cells: readonly Cell[]): string {
  return `M${cells.map(({ x, y }) => `${x + 0.5} ${y + 0.5}`).join('L')}`;
}

/** Nearest to the start first. */
function floorCells({ maze, fromStart }: Study): Cell[] {
  return Array.from(fromStart.reached(), (index) => cellAt(maze.grid, index));
}

function distanceBands(study: Study): ComponentChildren {
  const cells = floorCells(study);
  const size = Math.ceil(cells.length / DISTANCE_BANDS);
  const { near, far } = DISTANCE_HUES;

  return Array.from({ length: DISTANCE_BANDS }, (_, band) => (
    <path
      key={band}
      d={squares(cells.slice(band * size, (band + 1) * size))}
      style={{ '--band': `hsl(${near + ((far - near) * band) / DISTANCE_BANDS} 45% 42%)` }}
    />
  ));
}

function patrolLines({ maze, plan }: Study): ComponentChildren {
  const finder = new Pathfinder(maze.grid);
  const legs = plan.spawns.flatMap(({ patrol }) =>
    patrol.map((node, index) => finder.path(node, patrol[(index + 1) % patrol.length] ?? node) ?? [node]),
  );
  return <path class="stroked" d={legs.map(line).join('')} />;
}

const marks = (cells: readonly Cell[], side: number) => <path d={squares(cells, side)} />;
const triggers = (kind: string) => (study: Study) =>
  marks(
    study.plan.triggers.filter((trigger) => trigger.kind === kind),
    0.7,
  );

/** From the bottom up. Each has its colour in the class `overlay-<name>`. */
export const OVERLAYS = {
  distance: distanceBands,
  patrols: patrolLines,
  route: ({ route }) => <path class="stroked" d={line(route)} />,
  junctions: ({ plan }) => marks(plan.nodes.junctions, 0.4),
  'dead-ends': ({ plan }) => marks(plan.nodes.deadEnds, 0.4),
  spawns: ({ plan }) => marks(plan.spawns, 0.8),
  guards: ({ plan }) => marks(plan.guards, 0.6),
  traps: triggers('trap'),
  chests: triggers('loot'),
  events: triggers('event'),
} satisfies Record<string, (study: Study) => ComponentChildren>;

interface MazePictureProps {
  study: Study;
  shown: readonly string[];
  label: string;
}

export function MazePicture({ study, shown, label }: MazePictureProps) {
  const { grid, start, exit } = study.maze;

  return (
    <svg class="maze-picture" viewBox={`0 0 ${grid.width} ${grid.height}`} role="img" aria-label={label}>
      <rect class="maze-walls" width={grid.width} height={grid.height} />
      <path class="maze-floor" d={squares(floorCells(study))} />
      {Object.entries(OVERLAYS).map(([name, draw]) => (
        <g key={name} class={`overlay-${name}`}>
          {shown.includes(name) && draw(study)}
        </g>
      ))}
      <path class="maze-start" d={squares([start])} />
      <path class="maze-exit" d={squares([exit])} />
    </svg>
  );
}

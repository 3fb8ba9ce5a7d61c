import type { Cell } from '../core/cell.ts';
import { rowsOf } from '../core/grid.ts';
import type { FloorPlan } from '../world/floor-plan.ts';
import type { Maze } from '../world/maze.ts';
import type { TriggerKind } from '../world/triggers.ts';
import { mazeAsPng } from './maze-picture.ts';

const TRIGGER_MARKS: Record<TriggerKind, string> = { trap: '^', loot: '$', event: '?' };

export const TEXT_LEGEND = '# wall   . floor   S start   E exit   m spawn point   ^ trap   $ loot   ? event';

export const MAZE_FORMATS = { text: asText, json: asJson, png: mazeAsPng };

function asText({ grid, start, exit }: Maze, plan: FloorPlan): string {
  const rows = rowsOf(grid).map((row) => [...row]);
  const mark = ({ x, y }: Cell, symbol: string) => rows[y]?.splice(x, 1, symbol);

  for (const spawn of plan.spawns) mark(spawn, 'm');
  for (const trigger of plan.triggers) mark(trigger, TRIGGER_MARKS[trigger.kind]);
  mark(start, 'S');
  mark(exit, 'E');

  return rows.map((row) => `${row.join('')}\n`).join('');
}

/** One line for each field, but one for each row, so that the maze can be seen in it. */
function asJson({ seed, grid, start, exit }: Maze, { nodes, spawns, triggers }: FloorPlan): string {
  const { width, height } = grid;
  const floor = { seed, width, height, rows: rowsOf(grid), start, exit, ...nodes, spawns, triggers };

  const fields = Object.entries(floor).map(([key, value]) => {
    const text = JSON.stringify(value, null, key === 'rows' ? 2 : 0);
    return `  "${key}": ${text.replaceAll('\n', '\n  ')}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}

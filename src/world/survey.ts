import type { Cell } from '../core/cell.ts';
import { type Grid, WALL } from '../core/grid.ts';
import { DistanceField } from './distances.ts';
import type { Maze } from './maze.ts';
import { type Nodes, sortByShape } from './nodes.ts';
import { fillRect, type Rect } from './rect.ts';

/** Nothing is planned nearer than this to the start or the exit, so that arriving and leaving are safe. */
export const CLEARANCE_STEPS = 5;

/** What the planners need to know of a maze. */
export interface Survey {
  grid: Grid;
  nodes: Nodes;
  corridors: Cell[];
  fromStart: DistanceField;
  /** For short measures that keep out of rooms, overwritten by whoever needs it next. */
  nearby: DistanceField;
  isClearOfStairs(cell: Cell): boolean;
}

export function surveyMaze(maze: Maze, rooms: readonly Rect[]): Survey {
  const { grid } = maze;
  const outsideRooms = { ...grid, cells: grid.cells.slice() };
  for (const room of rooms) fillRect(outsideRooms.cells, grid.width, room, WALL);

  const { corridors, ...nodes } = sortByShape(maze);
  const fromStart = new DistanceField(grid).measureFrom(maze.start);
  const fromExit = new DistanceField(grid).measureFrom(maze.exit, CLEARANCE_STEPS);

  return {
    grid,
    nodes,
    corridors,
    fromStart,
    nearby: new DistanceField(outsideRooms),
    isClearOfStairs: (cell) => Math.min(fromStart.stepsTo(cell), fromExit.stepsTo(cell)) >= CLEARANCE_STEPS,
  };
}

/** Whether a cell is `steps` or more from each of the others. */
export function isApart(survey: Survey, cell: Cell, others: readonly Cell[], steps: number): boolean {
  survey.nearby.measureFrom(cell, steps);
  return others.every((other) => survey.nearby.stepsTo(other) >= steps);
}

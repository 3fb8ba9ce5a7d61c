import type { Cell } from '../core/cell.ts';
import { cellAt, type Grid } from '../core/grid.ts';
import { Random } from '../core/random.ts';
import { carveMaze, removeDeadEnds } from './carve.ts';
import { cutArena, cutChambers } from './chambers.ts';
import { DistanceField } from './distances.ts';
import { type MazeOptions, settleOptions } from './maze-options.ts';
import type { Rect } from './rect.ts';

export type { MazeOptions, Rect };

export interface Maze {
  /** As text, trimmed and normalised. */
  seed: string;
  grid: Grid;
  start: Cell;
  exit: Cell;
  chambers: Rect[];
  /** The boss's hall around the exit. */
  arena: Rect | null;
  /** A sentence for each option that had to be adjusted. */
  notices: string[];
}

/**
 * The same options always give the same maze.
 * @throws {RangeError} naming the option that cannot be used.
 */
export function generateMaze(options: MazeOptions): Maze {
  const { seed, width, height, notices, ...wanted } = settleOptions(options);
  const random = Random.stream(seed, 'layout');
  const start = { x: 1, y: 1 };

  const grid = carveMaze(width, height, random);
  removeDeadEnds(grid, wanted.deadEndRemovalRate, random);

  const chambers = cutChambers(grid, wanted.chambers, start, random);
  if (chambers.length < wanted.chambers) {
    notices.push(`There was room for only ${chambers.length} of the ${wanted.chambers} chambers.`);
  }

  const exit = chooseExit(grid, start, wanted.arena);
  const arena = wanted.arena ? cutArena(grid, exit) : null;

  return { seed, grid, start, exit, chambers, arena, notices };
}

/**
 * The cell farthest from the start in steps. That can lie just behind the start's wall, where an arena would
 * break through and put the hero beside the boss, so an arena's exit keeps out of the top left quarter.
 */
function chooseExit(grid: Grid, start: Cell, forArena: boolean): Cell {
  const nearestFirst = new DistanceField(grid).measureFrom(start).reached();

  for (let rank = nearestFirst.length - 1; rank > 0; rank--) {
    const cell = cellAt(grid, nearestFirst[rank] as number);
    if (!forArena || 2 * cell.x > grid.width || 2 * cell.y > grid.height) return cell;
  }
  return start;
}

import type { Rules } from '../content/schemas/rules.ts';
import type { SkillRange } from '../content/schemas/skills.ts';
import { type Cell, cellOf, distanceSquared } from '../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, SIDES } from '../core/direction.ts';
import { cellAt, type Grid, isFloor } from '../core/grid.ts';
import { computeFov } from './sight.ts';

export interface Aim {
  from: Cell;
  facing: Direction;
  reach: Pick<Rules['combat'], 'lineLength' | 'lobRange' | 'allyRange'>;
  /** Where a lob falls. Without it, a lob flies as far ahead as it can. */
  focus?: Cell;
  /** Whether a line goes on round one bend. */
  bends?: boolean;
  /** Whether a line that reaches a cell goes no farther. */
  endsAt?: (cell: Cell) => boolean;
}

const RING_RADIUS = 3;

/** The eight neighbours lie no farther than this, squared. */
const NEIGHBOURS = 2;

const AREAS: Record<SkillRange, (grid: Grid, aim: Aim) => Cell[]> = {
  Self: (_, { from }) => [cellOf(from)],
  Front1: (grid, { from, facing }) => lineFrom(grid, from, facing, 1),
  Front2: (grid, { from, facing, endsAt }) => lineFrom(grid, from, facing, 2, endsAt),
  FrontLine: frontLine,
  Cross: (grid, aim) => DIRECTIONS.flatMap((facing) => frontLine(grid, { ...aim, facing })),
  Around: (grid, { from }) => around(grid, from),
  Ring: (grid, { from }) =>
    floorInSight(grid, from, RING_RADIUS).filter((cell) => distanceSquared(from, cell) > NEIGHBOURS),
  Lob: lob,
  Allies: (grid, { from, reach }) => floorInSight(grid, from, reach.allyRange),
};

/** The floor cells that a skill covers, nearest first along a line. Walls stop it; bodies do not. */
export function areaCells(grid: Grid, range: SkillRange, aim: Aim): Cell[] {
  return AREAS[range](grid, aim);
}

/** The floor straight ahead, up to the first wall. */
export function lineFrom(
  grid: Grid,
  from: Cell,
  facing: Direction,
  length: number,
  endsAt?: Aim['endsAt'],
): Cell[] {
  const cells: Cell[] = [];

  for (let cell = ahead(from, facing); cells.length < length; cell = ahead(cell, facing)) {
    if (!isFloor(grid, cell.x, cell.y)) break;
    cells.push(cell);
    if (endsAt?.(cell)) break;
  }
  return cells;
}

/** The directions in which there is floor beside a cell. */
export function openWays(grid: Grid, from: Cell): Direction[] {
  return DIRECTIONS.filter((direction) => {
    const { x, y } = ahead(from, direction);
    return isFloor(grid, x, y);
  });
}

/** Whether a cell is part of no open square of four, so that there is no room there to go round anyone. */
export function isCorridor(grid: Grid, { x, y }: Cell): boolean {
  const opensTo = (dx: number, dy: number) =>
    isFloor(grid, x + dx, y) && isFloor(grid, x, y + dy) && isFloor(grid, x + dx, y + dy);

  return !isFloor(grid, x, y) || !(opensTo(1, 1) || opensTo(1, -1) || opensTo(-1, 1) || opensTo(-1, -1));
}

function floorInSight(grid: Grid, from: Cell, range: number): Cell[] {
  return computeFov(grid, from, range)
    .cells.map((index) => cellAt(grid, index))
    .filter(({ x, y }) => isFloor(grid, x, y));
}

function frontLine(grid: Grid, { from, facing, reach, bends, endsAt }: Aim): Cell[] {
  const line = lineFrom(grid, from, facing, reach.lineLength, endsAt);
  const end = line.at(-1);
  if (!bends || !end || endsAt?.(end)) return line;

  // At a fork it would have to choose, so it only follows a plain bend.
  const turns = SIDES[facing]
    .map((side) => lineFrom(grid, end, side, reach.lineLength - line.length, endsAt))
    .filter((turn) => turn.length > 0);
  return turns.length === 1 ? line.concat(...turns) : line;
}

/** A diagonal counts only if one can walk round to it: nothing squeezes between two walls. */
function around(grid: Grid, from: Cell): Cell[] {
  const cells: Cell[] = [];

  for (let y = from.y - 1; y <= from.y + 1; y++) {
    for (let x = from.x - 1; x <= from.x + 1; x++) {
      const isCentre = x === from.x && y === from.y;
      const joined = isFloor(grid, x, from.y) || isFloor(grid, from.x, y);
      if (!isCentre && joined && isFloor(grid, x, y)) cells.push({ x, y });
    }
  }
  return cells;
}

function lob(grid: Grid, { from, facing, reach, focus, endsAt }: Aim): Cell[] {
  const centre = focus ?? lineFrom(grid, from, facing, reach.lobRange, endsAt).at(-1);
  if (!centre) return [];

  return [cellOf(centre), ...openWays(grid, centre).map((way) => ahead(centre, way))];
}

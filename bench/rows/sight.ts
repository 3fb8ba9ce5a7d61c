import rot from 'rot-js';
import type { Cell } from '../../src/core/cell.ts';
import { FLOOR, type Grid, indexOf, isFloor, solidGrid, WALL } from '../../src/core/grid.ts';
import { Random } from '../../src/core/random.ts';
import { generateMaze } from '../../src/world/maze.ts';
import { computeFov } from '../../src/world/sight.ts';
import { Views } from '../../src/world/views.ts';
import { benchMaze, randomFloorCells } from '../floors.ts';
import { inputFor, race, type Speed } from '../harness.ts';

const SIDE = 41;
const RANGE = 8;
const PILLAR_SHARE = 0.1;
const VIEWPOINTS = 500;

export function measureSight(): Speed[] {
  const random = Random.stream('bench', 'pillars');
  const pillars = solidGrid(SIDE, SIDE);
  pillars.cells.set(pillars.cells.map(() => (random.chance(PILLAR_SHARE) ? WALL : FLOOR)));

  const maze = benchMaze(SIDE);
  const rooms = generateMaze({ seed: 'bench', width: SIDE, height: SIDE, chambers: 12 }).grid;

  return [
    raceIn('in a maze', maze, 2.5, afresh(maze)),
    raceIn('among 10% pillars', pillars, 2.5, afresh(pillars)),
    raceIn('as the game asks, in a maze', maze, 8, tabled(maze)),
    raceIn('as the game asks, in rooms', rooms, 8, tabled(rooms)),
  ];
}

type Sight = (origin: Cell) => readonly number[];

function afresh(grid: Grid): Sight {
  return (origin) => computeFov(grid, origin, RANGE).cells;
}

/** The game asks for the same views again and again, of walls that seldom change. */
function tabled(grid: Grid): Sight {
  const views = new Views(grid);
  return (origin) => views.from(indexOf(grid, origin), RANGE);
}

/** Each side lists the cells in sight. */
function raceIn(place: string, grid: Grid, atLeast: number, sight: Sight): Speed {
  const viewpoints = randomFloorCells(grid, VIEWPOINTS, 'viewpoints');
  const caster = new rot.FOV.RecursiveShadowcasting((x, y) => isFloor(grid, x, y));

  return race({
    work: `Sight, range ${RANGE}, ${place}`,
    peer: 'rot-js RecursiveShadowcasting',
    atLeast,
    inputs: viewpoints.length,
    ours: (turn) => sight(inputFor(viewpoints, turn)).length,
    theirs: (turn) => {
      const origin = inputFor(viewpoints, turn);
      const cells: number[] = [];
      caster.compute(origin.x, origin.y, RANGE, (x, y) => cells.push(y * grid.width + x));
      return cells.length;
    },
  });
}

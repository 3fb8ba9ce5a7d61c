import rot from 'rot-js';
import { FLOOR, type Grid, isFloor, solidGrid, WALL } from '../../src/core/grid.ts';
import { Random } from '../../src/core/random.ts';
import { computeFov } from '../../src/world/sight.ts';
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

  return [raceIn('in a maze', benchMaze(SIDE)), raceIn('among 10% pillars', pillars)];
}

/** Each side lists the cells in sight, with nothing cached. */
function raceIn(place: string, grid: Grid): Speed {
  const viewpoints = randomFloorCells(grid, VIEWPOINTS, 'viewpoints');
  const caster = new rot.FOV.RecursiveShadowcasting((x, y) => isFloor(grid, x, y));

  return race({
    work: `Sight, range ${RANGE}, ${place}`,
    peer: 'rot-js RecursiveShadowcasting',
    atLeast: 2.5,
    inputs: viewpoints.length,
    ours: (turn) => computeFov(grid, inputFor(viewpoints, turn), RANGE).cells.length,
    theirs: (turn) => {
      const origin = inputFor(viewpoints, turn);
      const cells: number[] = [];
      caster.compute(origin.x, origin.y, RANGE, (x, y) => cells.push(y * grid.width + x));
      return cells.length;
    },
  });
}

import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import { WALL } from '../../src/core/grid.ts';
import { DistanceField } from '../../src/world/distances.ts';
import { benchMaze, randomTrips, requireSameSteps } from '../floors.ts';
import { inputFor, race, type Speed } from '../harness.ts';

const SIDE = 41;
const TRIPS = 600;
const GOALS = 30;

/** Each side prepares the floor outside the timing: the peer its planner, and we a field for each goal. */
export function measureRepeatedPaths(): Speed[] {
  const grid = benchMaze(SIDE);
  const trips = randomTrips(grid, TRIPS, GOALS);
  const fields = trips.slice(0, GOALS).map(({ to }) => new DistanceField(grid).measureFrom(to));
  const walls = grid.cells.map((cell) => Number(cell === WALL));
  const planner = createPlanner(ndarray(walls, [grid.height, grid.width]));

  const ours = (turn: number) =>
    (inputFor(fields, turn).pathToOrigin(inputFor(trips, turn).from)?.length ?? 0) - 1;
  const theirs = (turn: number) => {
    const { from, to } = inputFor(trips, turn);
    return planner.search(from.y, from.x, to.y, to.x, []);
  };
  requireSameSteps(TRIPS, ours, theirs);

  const work = `Repeated paths to ${GOALS} goals, ${SIDE} a side`;
  return [race({ work, peer: 'l1-path-finder, prebuilt', atLeast: 8, inputs: TRIPS, ours, theirs })];
}

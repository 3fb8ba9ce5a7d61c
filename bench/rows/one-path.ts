import peer from 'javascript-astar';
import { rowsOf } from '../../src/core/grid.ts';
import { Pathfinder } from '../../src/world/paths.ts';
import { benchMaze, randomTrips, requireSameSteps } from '../floors.ts';
import { inputFor, race, type Speed } from '../harness.ts';

const SIDES = [41, 61];
const TRIPS = 200;

/** Each side builds its search object once, outside the timing, and remembers nothing between trips. */
export function measureOnePath(): Speed[] {
  return SIDES.map((side) => {
    const grid = benchMaze(side);
    const trips = randomTrips(grid, TRIPS);
    const pathfinder = new Pathfinder(grid);
    const graph = new peer.Graph(rowsOf(grid).map((row) => [...row].map((cell) => Number(cell === '.'))));

    const ours = (turn: number) => {
      const { from, to } = inputFor(trips, turn);
      return (pathfinder.path(from, to)?.length ?? 0) - 1;
    };
    const theirs = (turn: number) => {
      const { from, to } = inputFor(trips, turn);
      const start = graph.grid[from.y]?.[from.x];
      const path = peer.astar.search(graph, start, graph.grid[to.y]?.[to.x]);
      // The peer forgets to reset its start, which would then block later searches.
      graph.markDirty(start);
      return path.length;
    };
    requireSameSteps(TRIPS, ours, theirs);

    const work = `One path, random pairs, ${side} a side`;
    return race({ work, peer: 'javascript-astar', atLeast: 5, inputs: TRIPS, ours, theirs });
  });
}

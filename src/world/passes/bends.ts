import { ahead, OPPOSITE } from '../../core/direction.ts';
import { FLOOR, indexOf } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { openWays } from '../areas.ts';
import { sortByShape } from '../nodes.ts';
import { contains } from '../rect.ts';
import { PLAIN } from '../tile-map.ts';
import { waysFrom } from './corridors.ts';
import { mazeWithRooms, type Pass } from './plan.ts';

/** Sets a hazard into the wall where a corridor bends or forks, so that whoever comes round it can be shoved there. */
export const armBends: Pass = (plan) => {
  const { maze, design, rooms } = plan;
  const { bendShare, bendHazards } = design.maze;
  if (bendShare === 0) return plan;

  const random = Random.stream(maze.seed, 'bends');
  const hazards = bendHazards.flatMap((id) => design.tiles.find(id) ?? []);
  const layers = {
    ground: [...plan.layers.ground],
    cover: [...plan.layers.cover],
    air: [...plan.layers.air],
  };
  const grid = { ...maze.grid, cells: maze.grid.cells.slice() };
  const spaces = maze.arena ? [...rooms, maze.arena] : rooms;
  const { corners, junctions } = sortByShape(mazeWithRooms(plan));

  for (const bend of [...corners, ...junctions]) {
    const niches = openWays(maze.grid, bend)
      .map((way) => ahead(bend, OPPOSITE[way]))
      .filter(({ x, y }) => x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1)
      .filter(
        (cell) => grid.cells[indexOf(grid, cell)] !== FLOOR && waysFrom(grid, indexOf(grid, cell)) === 1,
      )
      .filter((cell) => !spaces.some((space) => contains(space, cell)));
    const [niche, hazard] = [random.pick(niches), random.pick(hazards)];
    if (!niche || !hazard || !random.chance(bendShare)) continue;

    const index = indexOf(grid, niche);
    grid.cells[index] = FLOOR;
    layers.ground[index] = PLAIN;
    layers[hazard.layer][index] = hazard.id;
  }
  return { ...plan, layers };
};

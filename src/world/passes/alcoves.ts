import type { Cell } from '../../core/cell.ts';
import { ahead, type Direction, SIDES } from '../../core/direction.ts';
import { FLOOR, indexOf, isFloor } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { openWays } from '../areas.ts';
import { DistanceField } from '../distances.ts';
import { sortByShape } from '../nodes.ts';
import { contains } from '../rect.ts';
import { PLAIN } from '../tile-map.ts';
import { waysFrom } from './corridors.ts';
import { mazeWithRooms, type Pass } from './plan.ts';

/** Cuts single cells beside straight corridors, to step into when a blow comes down the line. */
export const cutAlcoves: Pass = (plan) => {
  const { maze, design, rooms } = plan;
  const spacing = design.maze.alcoveSpacing;
  if (spacing === 0) return plan;

  const grid = { ...maze.grid, cells: maze.grid.cells.slice() };
  const ground = [...plan.layers.ground];
  const spaces = maze.arena ? [...rooms, maze.arena] : rooms;
  const field = new DistanceField(maze.grid);
  const alcoves: Cell[] = [];

  // A fork is as good as an alcove, and a find keeps its stretch of straight corridor.
  const served = new Set(plan.finds.map((find) => indexOf(grid, find)));
  const serve = (cell: Cell, steps: number) => {
    for (const index of field.measureFrom(cell, steps).reached()) served.add(index);
  };
  for (const end of [...plan.nodes.junctions, maze.start, maze.exit]) serve(end, 1);

  const fits = (mouth: Cell, side: Direction, mostCorners: number) => {
    const cell = ahead(mouth, side);
    const isInside = cell.x > 0 && cell.y > 0 && cell.x < grid.width - 1 && cell.y < grid.height - 1;
    if (!isInside || waysFrom(grid, indexOf(grid, cell)) !== 1) return false;

    const corners = SIDES[side].map((along) => ahead(ahead(cell, side), along));
    return (
      !spaces.some((space) => contains(space, cell)) &&
      corners.filter(({ x, y }) => isFloor(grid, x, y)).length <= mostCorners
    );
  };

  const random = Random.stream(maze.seed, 'alcoves');
  const mouths = random.shuffled(sortByShape(mazeWithRooms(plan)).corridors);

  // Thick rock is used first, since one can peep from an alcove whose corner touches another corridor.
  for (const mostCorners of [0, 2]) {
    for (const mouth of mouths) {
      if (served.has(indexOf(grid, mouth))) continue;

      const [along = 'north'] = openWays(maze.grid, mouth);
      const side = random.pick(SIDES[along].filter((each) => fits(mouth, each, mostCorners)));
      if (!side) continue;

      const cell = ahead(mouth, side);
      grid.cells[indexOf(grid, cell)] = FLOOR;
      ground[indexOf(grid, cell)] = PLAIN;
      alcoves.push(cell);
      serve(mouth, spacing - 1);
    }
  }
  return { ...plan, maze: { ...maze, grid }, layers: { ...plan.layers, ground }, alcoves };
};

import { type Cell, sameCell } from '../../core/cell.ts';
import { ahead, type Direction, OPPOSITE } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { openWays } from '../areas.ts';
import { PLAIN } from '../tile-map.ts';
import type { Pass, Plan } from './plan.ts';

/** Anything nearer than this can be seen from the fork, and needs no hint. */
const NEAREST = 3;

/** At each fork, marks the first step of a way that leads straight to guards, or to a prize that has none. */
export const layHints: Pass = (plan) => {
  const { design, maze, layers, finds } = plan;
  if (plan.rooms.length === 0) return plan;

  const cover = [...layers.cover];
  const isBare = (cell: Cell) => {
    const index = indexOf(maze.grid, cell);
    return layers.ground[index] === PLAIN && !cover[index] && !finds.some((find) => sameCell(find, cell));
  };

  for (const fork of plan.nodes.junctions) {
    for (const direction of waysOn(plan, fork)) {
      const way = follow(plan, fork, direction);
      const tile = design.tiles.find(hintFor(plan, way.at(-1) as Cell) ?? '');
      const place = way.slice(0, 2).find(isBare);

      if (tile?.layer === 'cover' && !tile.solid && place && way.length >= NEAREST)
        cover[indexOf(maze.grid, place)] = tile.id;
    }
  }
  return { ...plan, layers: { ...layers, cover } };
};

function waysOn({ maze, alcoves }: Plan, cell: Cell): Direction[] {
  return openWays(maze.grid, cell).filter(
    (way) => !alcoves.some((alcove) => sameCell(alcove, ahead(cell, way))),
  );
}

/** The cells of a corridor up to its next fork, door or end. Outside a fork, a corridor cannot come round on itself. */
function follow(plan: Plan, fork: Cell, direction: Direction): Cell[] {
  const way: Cell[] = [];

  for (let [cell, heading] = [fork, direction]; ; ) {
    cell = ahead(cell, heading);
    way.push(cell);

    const onward = waysOn(plan, cell).filter((each) => each !== OPPOSITE[heading]);
    if (!onward[0] || onward.length > 1 || roomAt(plan, cell) >= 0) return way;
    heading = onward[0];
  }
}

function roomAt({ rooms }: Plan, cell: Cell): number {
  return rooms.findIndex(({ doors }) => doors.some((door) => sameCell(door, cell)));
}

function hintFor(plan: Plan, end: Cell): string | undefined {
  const { guardHint, prizeHint } = plan.design.maze;
  const room = roomAt(plan, end);

  if (room >= 0) return plan.guards.some((guard) => guard.room === room) ? guardHint : prizeHint;
  return plan.finds.some((find) => sameCell(find, end)) ? prizeHint : undefined;
}

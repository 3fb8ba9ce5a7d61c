import type { FloorDesign } from '../../content/floor-design.ts';
import type { RoomDeal } from '../../content/room-deal.ts';
import type { Cell } from '../../core/cell.ts';
import type { Direction } from '../../core/direction.ts';
import type { FloorPlan } from '../floor-plan.ts';
import type { Maze } from '../maze.ts';
import type { Rect } from '../rect.ts';
import type { Layers } from '../tile-map.ts';

/** Something that lies on a cell from the start. */
export type Find = Cell &
  (
    | { kind: 'coins'; amount: number }
    | { kind: 'item'; item: string; price?: number }
    | { kind: 'relic'; price?: number }
    | { kind: 'chest' }
    | { kind: 'trap'; trap: string }
    | { kind: 'event'; event: string }
  );

/** A room where it lies. The block includes its walls, and `doors` are the gaps in them. */
export interface FloorRoom extends Rect {
  id: string;
  doors: Cell[];
}

export interface Guard extends Cell {
  monster: string;
  facing: Direction;
  /** Its place in the floor's `rooms`. */
  room: number;
  /** An id among the elites. */
  elite?: string;
}

/** A floor in the making. Whatever no pass has planned yet is empty. */
export interface Plan extends FloorPlan {
  design: FloorDesign;
  deal: RoomDeal;
  /** Its grid is where one can walk: no pit, barrel or sealed store. */
  maze: Maze;
  rooms: FloorRoom[];
  guards: Guard[];
  alcoves: Cell[];
  layers: Layers;
  finds: Find[];
}

/** Each draws on a random stream of its own, so that changing one leaves the others' work as it was. */
export type Pass = (plan: Plan) => Plan;

/** The maze as the planners of corridors should see it: a room is one more open space to keep out of. */
export function mazeWithRooms({ maze, rooms }: Plan): Maze {
  return { ...maze, chambers: [...maze.chambers, ...rooms] };
}

import type { Room } from '../../content/schemas/rooms.ts';
import { type Cell, distanceSquared } from '../../core/cell.ts';
import { ahead } from '../../core/direction.ts';
import type { Random } from '../../core/random.ts';
import type { Maze } from '../maze.ts';
import { contains, overlap, type Rect } from '../rect.ts';
import { POSES, type Stamp, type StampCell } from './stamp.ts';

/** A room in its place. The block includes its walls. */
export interface Placed extends Rect {
  stamp: Stamp;
  /** The ways in that lead somewhere. The rest are walled up. */
  doors: Cell[];
}

/** One room of a floor, and then each that may stand in if it does not fit. */
export type Slot = readonly { room: Room; inPose(pose: number): Stamp }[];

/** Of so many places that fit, a room takes the one farthest from the others. */
const PLACES = 3;
const DRAWS_PER_ROOM = 60;

/** The first room's corner is within so many cells of the map's. */
const FIRST_ROOM_WITHIN = 4;

/** The first is near the start, and the rest are spread out. A slot for which nothing fits is left empty. */
export function placeRooms(maze: Maze, slots: readonly Slot[], random: Random): Placed[] {
  const rooms: Placed[] = [];
  for (const slot of slots) {
    const room = place(maze, slot, rooms, random);
    if (room) rooms.push(room);
  }
  return rooms;
}

function place(maze: Maze, slot: Slot, others: readonly Placed[], random: Random): Placed | undefined {
  const { grid, start, arena } = maze;
  const taken = arena ? [...others, grown(arena)] : others;
  const isFirst = others.length === 0;
  const edge = (spare: number) =>
    2 * random.between(0, (isFirst ? Math.min(spare, FIRST_ROOM_WITHIN) : spare) / 2);
  const gapTo = (room: Rect) =>
    Math.min(...taken.map((other) => distanceSquared(middleOf(room), middleOf(other))));

  for (const choice of slot) {
    if (others.some(({ stamp }) => stamp.room === choice.room)) continue;

    const places: Placed[] = [];
    for (let draws = 0; draws < DRAWS_PER_ROOM && places.length < (isFirst ? 1 : PLACES); draws++) {
      const stamp = choice.inPose(random.below(POSES));
      const { width, height } = stamp;
      if (width > grid.width || height > grid.height) continue;

      const room: Placed = {
        x: edge(grid.width - width),
        y: edge(grid.height - height),
        width,
        height,
        stamp,
        doors: [],
      };
      // Two rooms never share a wall, so a corridor can run between them.
      if (contains(grown(room), start) || taken.some((other) => overlap(room, other))) continue;

      room.doors = openable(room, maze).map((door) => within(room, door));
      if (room.doors.length >= 2) places.push(room);
    }
    if (places.length > 0) return places.reduce((a, b) => (gapTo(b) > gapTo(a) ? b : a));
  }
  return undefined;
}

/** The ways in that are not in the map's border. */
function openable(room: Placed, { grid }: Maze): StampCell[] {
  return room.stamp.doors.filter((door) => {
    const { x, y } = within(room, door);
    return x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;
  });
}

/** The corridor cells just outside its ways in. */
export function porchesOf(room: Placed, maze: Maze): Cell[] {
  return openable(room, maze).map((door) => ahead(within(room, door), door.outward ?? 'north'));
}

/** Where a cell of the template lies on the floor. */
export function within(room: Rect, { x, y }: Cell): Cell {
  return { x: room.x + x, y: room.y + y };
}

export function middleOf({ x, y, width, height }: Rect): Cell {
  return { x: x + (width - 1) / 2, y: y + (height - 1) / 2 };
}

function grown({ x, y, width, height }: Rect): Rect {
  return { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
}

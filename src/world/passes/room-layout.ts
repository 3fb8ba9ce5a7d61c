import { isGuard, type Room } from '../../content/schemas/rooms.ts';
import type { Cell } from '../../core/cell.ts';
import { cellAt, FLOOR, type Grid, indexOf, WALL } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { DistanceField } from '../distances.ts';
import type { Maze } from '../maze.ts';
import { contains, fillRect } from '../rect.ts';
import { computeFov } from '../sight.ts';
import { cutWay, fillDeadEnds, joinCorridors, keepDeadEnds, waysFrom, ZONES } from './corridors.ts';
import { type Placed, placeRooms, porchesOf, type Slot, within } from './room-places.ts';

export interface Layout {
  /** Where one can walk. */
  grid: Grid;
  exit: Cell;
  rooms: Placed[];
}

/** Rooms in their places, and the corridors round them with every dead end still there. */
interface Site {
  maze: Maze;
  rooms: Placed[];
  grid: Grid;
  zones: Uint8Array;
  field: DistanceField;
}

/** A site with its dead ends filled in. */
interface Walk extends Layout {
  route: Cell[];
  /** How dull it is, in steps of empty corridor. */
  cost: number;
}

/** The best of so many sound placings is kept. */
const PLACINGS = 3;
/** A cramped maze is given up on after so many. */
const MOST_PLACINGS = 30;
/** Few placings happen to have their rooms in a given order. */
const MOST_PLACINGS_IN_ORDER = 90;
/** How often each tries to wall up a short cut on the way to the stairs. */
const DETOURS = 8;

/** No guard has a line of sight to the start from this near. */
const SAFE_ARRIVAL = 8;

/** The way to the stairs should cross this share of the rooms, and be so many times as long as the map is wide. */
const AIMS = { roomsOnRoute: 0.6, routeLength: 2.6 };

/** What each shortcoming counts for, against one step of the longest empty stretch on the way to the stairs. */
const COSTS = {
  missingRoom: 200,
  outOfOrder: 120,
  bypassedRoom: 15,
  stepTooFew: 0.8,
  stepToFirstRoom: 2,
  cellFilledIn: 0.1,
};

/** Cuts rooms into a copy of the maze. Nothing, if not even one fits. */
export function layOutRooms(
  maze: Maze,
  slots: readonly Slot[],
  { deadEnds, inOrder = [] }: { deadEnds: number; inOrder?: readonly Room[] },
  random: Random,
): Layout | undefined {
  let best: { site: Site; walk: Walk; cost: number } | undefined;
  let sound = 0;
  const mostPlacings = inOrder.length > 0 ? MOST_PLACINGS_IN_ORDER : MOST_PLACINGS;

  for (let tries = 0; tries < mostPlacings && sound < PLACINGS; tries++) {
    const site = siteFor(maze, placeRooms(maze, slots, random), random);
    const walk = site && lengthen(site, random);
    if (!site || !walk) continue;

    const missing = slots.length - site.rooms.length;
    const misplaced = countOutOfOrder(walk, site, inOrder);
    const cost = walk.cost + COSTS.missingRoom * missing + COSTS.outOfOrder * misplaced;
    if (!best || cost < best.cost) best = { site, walk, cost };
    // One that lacks a room counts for less, and one out of order for nothing, so that the search goes on for a while.
    sound += misplaced > 0 ? 0 : 1 / (1 + 2 * missing);
  }
  if (!best) return undefined;

  const { grid, exit, rooms } = best.walk;
  keepDeadEnds(grid, best.site.grid, best.site.zones, [maze.start, exit], deadEnds, random);
  return { grid, exit, rooms };
}

/** How many of these rooms are nearer to the start than the one before. */
function countOutOfOrder({ rooms }: Walk, { maze, field }: Site, order: readonly Room[]): number {
  if (order.length === 0) return 0;

  field.measureFrom(maze.start);
  const steps = order
    .flatMap((room) => rooms.filter(({ stamp }) => stamp.room === room))
    .map(({ doors }) => Math.min(...doors.map((door) => field.stepsTo(door))));
  return steps.filter((each, index) => each < (steps[index - 1] ?? 0)).length;
}

function siteFor(maze: Maze, rooms: Placed[], random: Random): Site | undefined {
  if (!rooms[0]) return undefined;

  const grid = copyOf(maze.grid);
  const zones = new Uint8Array(grid.cells.length);
  if (maze.arena) fillRect(zones, grid.width, maze.arena, ZONES.arena);

  for (const room of rooms) {
    fillRect(zones, grid.width, room, ZONES.room);
    fillRect(grid.cells, grid.width, room, WALL);
    for (const door of room.doors) grid.cells[indexOf(grid, door)] = FLOOR;
  }
  cutWay(grid, zones, maze.start, porchesOf(rooms[0], maze));
  joinCorridors(grid, zones, random);

  // Pits and barrels stop a walk, but hide nobody.
  const clear = copyOf(grid);
  const guards: Cell[] = [];
  for (const room of rooms) {
    for (const cell of room.stamp.cells) {
      if (cell.outward) continue;

      const index = indexOf(grid, within(room, cell));
      clear.cells[index] = FLOOR;
      if (cell.isWalkable) grid.cells[index] = FLOOR;
      if (isGuard(cell.meaning)) guards.push(within(room, cell));
    }
  }

  const sight = computeFov(clear, maze.start, SAFE_ARRIVAL);
  return guards.some(({ x, y }) => sight.has(x, y))
    ? undefined
    : { maze, rooms, grid, zones, field: new DistanceField(grid) };
}

/** A room is a short cut, which leaves the stairs too near. So this walls up corridors while that helps. */
function lengthen(site: Site, random: Random): Walk | undefined {
  const { grid, zones, maze } = site;
  const isCorridor = (cell: Cell) =>
    !zones[indexOf(grid, cell)] && !maze.chambers.some((chamber) => contains(chamber, cell));
  let best = walkOf(site);

  for (let tries = 0; best && tries < DETOURS; tries++) {
    const passage = random.pick(best.route.filter((cell) => (cell.x + cell.y) % 2 === 1 && isCorridor(cell)));
    if (!passage) break;

    grid.cells[indexOf(grid, passage)] = WALL;
    const walk = walkOf(site);
    if (walk && walk.cost < best.cost) best = walk;
    else grid.cells[indexOf(grid, passage)] = FLOOR;
  }
  return best;
}

/** Nothing, unless the stairs can be reached and each room has two ways in on this side of the boss. */
function walkOf({ maze, zones, field, ...site }: Site): Walk | undefined {
  const { start, arena } = maze;
  const reached = field.measureFrom(start).reachedIndices();
  const exit = arena ? maze.exit : cellAt(site.grid, reached.findLast((index) => !zones[index]) as number);
  const route = field.pathToOrigin(exit);
  if (!route || route.length < 2) return undefined;

  // What is cut off, or sealed in a store, is no part of the walk.
  const grid = { ...site.grid, cells: new Uint8Array(zones.length) };
  for (const index of reached) grid.cells[index] = FLOOR;
  const filledIn = fillDeadEnds(grid, zones, reached, [start, exit]);

  const rooms = site.rooms.map((room) => ({ ...room, doors: wallUpBlindDoors(grid, room.doors) }));
  if (rooms.some(({ doors }) => doors.length < 2)) return undefined;

  const doors = rooms.flatMap((room) => room.doors);
  const toFirstRoom = Math.min(...doors.map((door) => field.stepsTo(door)));
  if (arena) {
    field.measureUntil(start, { x: 0, y: 0 }, (index) => zones[index] === ZONES.arena);
    if (doors.some((door) => field.stepsTo(door) === Number.POSITIVE_INFINITY)) return undefined;
  }

  const cost =
    routeCost(route, rooms, grid) + COSTS.stepToFirstRoom * toFirstRoom + COSTS.cellFilledIn * filledIn;
  return { grid, exit, rooms, route, cost };
}

/** Gives the doors that are left. */
function wallUpBlindDoors(grid: Grid, doors: readonly Cell[]): Cell[] {
  return doors.filter((door) => {
    const index = indexOf(grid, door);
    if (waysFrom(grid, index) < 2) grid.cells[index] = WALL;
    return grid.cells[index] === FLOOR;
  });
}

function routeCost(route: readonly Cell[], rooms: readonly Placed[], { width, height }: Grid): number {
  const crossed = new Set<Placed>();
  let [stretch, longestStretch] = [0, 0];

  for (const cell of route) {
    const room = rooms.find((each) => contains(each, cell));
    if (room) crossed.add(room);
    stretch = room ? 0 : stretch + 1;
    longestStretch = Math.max(longestStretch, stretch);
  }

  return (
    longestStretch +
    COSTS.bypassedRoom * Math.max(0, Math.ceil(AIMS.roomsOnRoute * rooms.length) - crossed.size) +
    COSTS.stepTooFew * Math.max(0, (AIMS.routeLength * (width + height)) / 2 - route.length)
  );
}

function copyOf(grid: Grid): Grid {
  return { ...grid, cells: grid.cells.slice() };
}

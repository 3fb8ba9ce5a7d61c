import type { Cell } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { nearestTo, quoted } from '../../formats/located.ts';
import type { Report } from '../report.ts';
import {
  blocksWalking,
  canBeOpened,
  FLOOR_LETTER,
  findOf,
  isGuard,
  type Meaning,
  MOST_GUARDS,
  meaningOf,
  ROCK_LETTER,
  ROOM_SIDES,
  type Room,
  roomSchema,
} from '../schemas/rooms.ts';
import type { Tile } from '../schemas/tiles.ts';
import type { Checked } from './check-kind.ts';
import type { Path } from './partial-entry.ts';

/** Something wrong with a room, and the field that it is in. */
export interface RoomFault {
  path: Path;
  message: string;
  /** The cell of the picture that is to blame. */
  cell?: Cell;
}

interface Spot extends Cell {
  letter: string;
  meaning: Meaning;
  tile: Tile | undefined;
}

type Picture = Pick<Room, 'rows' | 'legend'>;

/** A room is judged by what its tiles are, so this comes after both kinds have been through their schemas. */
export function checkRooms(rooms: readonly Checked[], tiles: readonly Checked[], report: Report): void {
  const byId = new Map(tiles.map(({ id, entry }) => [id, entry as Tile]));

  for (const { id, node, entry } of rooms) {
    // What its schema refuses has been reported, and would only bring more errors of the same cause.
    if (!roomSchema.safeParse(entry).success) continue;

    for (const { path, message } of faultsOf(entry as Room, (tile) => byId.get(tile)))
      report.error(nearestTo(node, path), message, id);
  }
}

export function faultsOf(room: Picture, tileOf: (id: string) => Tile | undefined): RoomFault[] {
  const inWriting = [...legendFaults(room), ...shapeFaults(room)];
  if (inWriting.length > 0) return inWriting;

  const spots = room.rows.map((row, y) =>
    [...row].map((letter, x): Spot => {
      const meaning = meaningOf(room, letter);
      return { x, y, letter, meaning, tile: tileOf(meaning.tile ?? '') };
    }),
  );
  return [...layoutFaults(spots)];
}

function* legendFaults({ legend }: Picture): Iterable<RoomFault> {
  const seen = new Set<string>();

  for (const [index, { letter, ...meaning }] of legend.entries()) {
    const path = ['legend', index];
    const say = (fault: string) => ({ path: [...path, 'letter'], message: `${quoted(letter)} ${fault}.` });

    if ([...letter].length !== 1) yield say('must be a single letter');
    else if (letter === ROCK_LETTER) yield say('is always rock');
    else if (letter === FLOOR_LETTER) yield say('is always floor');
    else if (seen.has(letter)) yield say('is in the legend twice');
    seen.add(letter);

    for (const [field, find] of [
      ['item', 'item'],
      ['price', 'item'],
      ['event', 'event'],
      ['trap', 'trap'],
    ] as const) {
      if (meaning[field] === undefined || findOf(meaning) === find) continue;
      if (field === 'price' && meaning.find === 'relic') continue;

      const message = `${quoted(field)} needs the find ${quoted(find)}, but the find of ${quoted(letter)} is ${quoted(findOf(meaning) ?? '')}.`;
      yield { path: [...path, field], message };
    }
  }
}

function* shapeFaults({ rows, legend }: Picture): Iterable<RoomFault> {
  const letters = rows.map((row) => [...row]);
  const width = letters[0]?.length ?? 0;
  const { least, most } = ROOM_SIDES;
  const known = new Set([ROCK_LETTER, FLOOR_LETTER, ...legend.map(({ letter }) => letter)]);

  for (const [side, path, measure] of [
    [width, ['rows', 0], 'wide'],
    [rows.length, ['rows'], 'tall'],
  ] as const) {
    if (side % 2 === 1 && side >= least && side <= most) continue;
    yield {
      path,
      message: `It is ${side} cells ${measure}. With its walls, a side must be an odd number from ${least} to ${most}.`,
    };
  }

  for (const [y, row] of letters.entries()) {
    if (row.length !== width) {
      yield {
        path: ['rows', y],
        message: `Row ${y + 1} has ${row.length} cells, but the first row has ${width}.`,
      };
    }

    const x = row.findIndex((letter) => !known.has(letter));
    if (x >= 0) yield faultAt({ x, y, letter: row[x] as string }, 'The letter', 'is not in the legend');
  }
}

function* layoutFaults(spots: Spot[][]): Iterable<RoomFault> {
  const [right, bottom] = [(spots[0]?.length ?? 0) - 1, spots.length - 1];
  const at = ({ x, y }: Cell) => spots[y]?.[x];
  const isOnWall = ({ x, y }: Cell) => x === 0 || y === 0 || x === right || y === bottom;
  const cells = spots.flat().filter(({ letter }) => letter !== ROCK_LETTER);
  const doors = cells.filter(isOnWall);

  /** A way in may be walled up, so no walk goes on through one. */
  const reach = (from: Spot, admits: (tile: Tile) => boolean) => {
    const reached = new Set([from]);
    for (const spot of reached) {
      if (spot !== from && isOnWall(spot)) continue;
      for (const next of DIRECTIONS.map((direction) => at(ahead(spot, direction)))) {
        if (next && next.letter !== ROCK_LETTER && (!next.tile || admits(next.tile))) reached.add(next);
      }
    }
    return reached;
  };
  // A current may carry the hero past a turning, so no way is allowed to depend on one.
  const isFirm = (tile: Tile) => !blocksWalking(tile) && !tile.flow;

  const doorFaults = doors.flatMap((door) => {
    const say = (fault: string) => [faultAt(door, 'The way in', fault)];
    if ((door.x + door.y) % 2 === 0)
      return say('leads nowhere: corridors meet a wall only at its 2nd, 4th, 6th… cell');
    if (door.tile && !isFirm(door.tile)) return say('cannot be walked through both ways');
    if (isGuard(door.meaning) || findOf(door.meaning))
      return say('may be walled up, so it can hold only a tile');
    return reach(door, isFirm).size > 1 ? [] : say('leads nowhere: the cell inside it cannot be walked on');
  });
  yield* doorFaults;
  if (doors.length < 2) {
    yield {
      path: ['rows'],
      message: `A room needs two ways in or more, as gaps in its outer wall, but it has ${doors.length}.`,
    };
  }
  if (!doors[0] || doorFaults.length > 0) return;

  const onFoot = reach(doors[0], isFirm);
  const opened = reach(doors[0], (tile) => isFirm(tile) || canBeOpened(tile));

  for (const spot of cells) {
    const { meaning, tile } = spot;
    const isBlocked = tile !== undefined && blocksWalking(tile);

    if (isOnWall(spot) && !onFoot.has(spot)) {
      yield faultAt(spot, 'The way in', `cannot be reached on foot from the one ${placeOf(doors[0])}`);
    }
    if (findOf(meaning) && (isBlocked || !opened.has(spot)))
      yield faultAt(spot, 'The find', 'is out of reach');
    if (isGuard(meaning) && isBlocked) yield faultAt(spot, 'The guard', `cannot stand on ${quoted(tile.id)}`);

    if (tile?.flow) {
      const next = at(ahead(spot, tile.flow.direction));
      const goesOn = next?.tile?.flow && !isRing(spot, at);
      if (!goesOn && !(next && onFoot.has(next)))
        yield faultAt(spot, 'The current', 'carries the hero to no way out');
    }
  }

  const guards = cells.filter(({ meaning }) => isGuard(meaning)).length;
  if (guards > MOST_GUARDS) {
    yield {
      path: ['rows'],
      message: `It has ${guards} guards, but a room can have ${MOST_GUARDS} at the most.`,
    };
  }
}

/** Whether the currents lead from a spot back to it. */
function isRing(from: Spot, at: (cell: Cell) => Spot | undefined): boolean {
  const passed = new Set<Spot>();
  for (
    let spot: Spot | undefined = from;
    spot?.tile?.flow;
    spot = at(ahead(spot, spot.tile.flow.direction))
  ) {
    if (passed.has(spot)) return spot === from;
    passed.add(spot);
  }
  return false;
}

function faultAt(
  { x, y, letter }: Pick<Spot, 'x' | 'y' | 'letter'>,
  subject: string,
  fault: string,
): RoomFault {
  return {
    path: ['rows', y],
    message: `${subject} ${quoted(letter)} ${placeOf({ x, y })} ${fault}.`,
    cell: { x, y },
  };
}

function placeOf({ x, y }: Cell): string {
  return `in row ${y + 1}, column ${x + 1}`;
}

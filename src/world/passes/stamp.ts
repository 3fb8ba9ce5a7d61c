import type { Catalogue } from '../../content/catalogue.ts';
import {
  blocksWalking,
  type Meaning,
  meaningOf,
  ROCK_LETTER,
  type Room,
} from '../../content/schemas/rooms.ts';
import type { Tile } from '../../content/schemas/tiles.ts';
import type { Cell } from '../../core/cell.ts';
import { DIRECTIONS, type Direction, OPPOSITE } from '../../core/direction.ts';
import type { Size } from '../../core/grid.ts';

/** A cell of a room that is not rock, counted from the room's top left. */
export interface StampCell extends Cell {
  meaning: Meaning;
  isWalkable: boolean;
  /** For a way in, the direction that leads out through it. */
  outward: Direction | undefined;
}

/** A room, turned and mirrored one of its eight ways. */
export interface Stamp extends Size {
  room: Room;
  cells: StampCell[];
  doors: StampCell[];
  /** What a direction of the template has become. */
  turn(direction: Direction): Direction;
}

export const POSES = 8;

const QUARTERS = DIRECTIONS.length;

/** Poses 0 to 3 are quarter turns clockwise. The rest are mirrored from left to right first. */
export function stampOf(room: Room, pose: number, tiles: Catalogue<Tile>): Stamp {
  const isMirrored = pose >= QUARTERS;
  const turns = pose % QUARTERS;

  let rows = room.rows.map((row) => (isMirrored ? [...row].reverse() : [...row]));
  for (let turn = 0; turn < turns; turn++) rows = turnedClockwise(rows);

  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  const cells: StampCell[] = [];
  rows.forEach((row, y) => {
    row.forEach((letter, x) => {
      if (letter === ROCK_LETTER) return;

      const meaning = meaningOf(room, letter);
      const tile = tiles.find(meaning.tile ?? '');
      cells.push({
        x,
        y,
        meaning,
        isWalkable: !tile || !blocksWalking(tile),
        outward: outwardAt(size, x, y),
      });
    });
  });

  const turn = (direction: Direction) => {
    const mirrored =
      isMirrored && (direction === 'east' || direction === 'west') ? OPPOSITE[direction] : direction;
    return DIRECTIONS[(DIRECTIONS.indexOf(mirrored) + turns) % QUARTERS] as Direction;
  };
  return { ...size, room, cells, doors: cells.filter((cell) => cell.outward), turn };
}

function turnedClockwise(rows: string[][]): string[][] {
  return (rows[0] ?? []).map((_, x) => rows.map((row) => row[x] as string).reverse());
}

function outwardAt({ width, height }: Size, x: number, y: number): Direction | undefined {
  if (y === 0) return 'north';
  if (y === height - 1) return 'south';
  if (x === 0) return 'west';
  return x === width - 1 ? 'east' : undefined;
}

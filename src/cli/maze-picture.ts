import { PNG } from 'pngjs';
import type { Cell } from '../core/cell.ts';
import { cellAt, FLOOR } from '../core/grid.ts';
import { clamp } from '../core/numbers.ts';
import type { FloorPlan } from '../world/floor-plan.ts';
import type { Maze } from '../world/maze.ts';

const COLOURS = {
  wall: 0x1c1830,
  floor: 0xf4e9d0,
  start: 0x1a9850,
  exit: 0x2166dc,
  spawn: 0xd7263d,
  trap: 0x8e44ad,
  loot: 0xe0a000,
  event: 0x00b4c8,
};

export const PICTURE_LEGEND =
  'green start   blue exit   red spawn point   purple trap   gold loot   cyan event';

const WANTED_SIDE = 1024;
const SMALLEST_CELL = 3;
const LARGEST_CELL = 16;
const BYTES_A_PIXEL = 4;
const OPAQUE = 0xff;

/** A plan in flat colours, which can be read at any size of maze. */
export function mazeAsPng({ grid, start, exit }: Maze, { spawns, triggers }: FloorPlan): Uint8Array {
  const side = clamp(
    Math.floor(WANTED_SIDE / Math.max(grid.width, grid.height)),
    SMALLEST_CELL,
    LARGEST_CELL,
  );
  const png = new PNG({ width: grid.width * side, height: grid.height * side });

  const paint = (cell: Cell, colour: number, inset = 0) => {
    for (let y = cell.y * side + inset; y < (cell.y + 1) * side - inset; y++) {
      for (let x = cell.x * side + inset; x < (cell.x + 1) * side - inset; x++) {
        png.data.writeUInt32BE(colour * 0x100 + OPAQUE, (y * png.width + x) * BYTES_A_PIXEL);
      }
    }
  };

  for (const [index, cell] of grid.cells.entries()) {
    paint(cellAt(grid, index), cell === FLOOR ? COLOURS.floor : COLOURS.wall);
  }

  const inset = Math.floor(side / 5);
  for (const spawn of spawns) paint(spawn, COLOURS.spawn, inset);
  for (const trigger of triggers) paint(trigger, COLOURS[trigger.kind], inset);
  paint(start, COLOURS.start);
  paint(exit, COLOURS.exit);

  return PNG.sync.write(png);
}

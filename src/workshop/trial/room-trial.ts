import { dungeonsInOrder } from '../../content/borrowing.ts';
import type { Catalogues } from '../../content/content.ts';
import { designFloor, type FloorDesign } from '../../content/floor-design.ts';
import { NO_ROOMS, suits } from '../../content/room-deal.ts';
import type { Room } from '../../content/schemas/rooms.ts';
import { ahead, SIDES } from '../../core/direction.ts';
import { FLOOR, indexOf, solidGrid, WALL } from '../../core/grid.ts';
import { barePlan } from '../../world/passes/index.ts';
import type { Plan } from '../../world/passes/plan.ts';
import { within } from '../../world/passes/room-places.ts';
import { withRooms } from '../../world/passes/rooms.ts';
import { type StampCell, stampOf } from '../../world/passes/stamp.ts';
import { fillRect } from '../../world/rect.ts';

interface Setting {
  dungeon: string;
  floor: number;
  design: FloorDesign;
}

/** Only so many floors of a dungeon are looked at. */
const DEEPEST = 30;

/** The first floor of the game on which the room could be met, or else the first that has no boss. */
export function settingFor(content: Catalogues, room: Room): Setting {
  const settings = dungeonsInOrder(content).flatMap((dungeon) =>
    Array.from({ length: Math.min(dungeon.floors, DEEPEST) }, (_, above) => ({
      dungeon: dungeon.id,
      floor: above + 1,
      design: designFloor(content, dungeon, above + 1),
    })),
  );
  const bossless = settings.filter(({ design }) => !design.boss);

  return (bossless.find(({ design }) => suits(room, design)) ?? bossless[0] ?? settings[0]) as Setting;
}

/** The room as it is drawn, with one corridor all round it so that every way in can be tried. */
export function planAround(room: Room, design: FloorDesign, seed: string): Plan {
  const stamp = stampOf(room, 0, design.tiles);
  const block = { x: 2, y: 2, width: stamp.width, height: stamp.height };
  const grid = solidGrid(block.width + 4, block.height + 4);

  fillRect(grid.cells, grid.width, { x: 1, y: 1, width: grid.width - 2, height: grid.height - 2 }, FLOOR);
  fillRect(grid.cells, grid.width, block, WALL);
  for (const cell of stamp.cells) if (cell.isWalkable) grid.cells[indexOf(grid, within(block, cell))] = FLOOR;

  // Beside the first way in, and just out of its line of sight.
  const door = stamp.doors[0] as StampCell;
  const outward = door.outward ?? 'north';
  const start = ahead(ahead(within(block, door), outward), SIDES[outward][0], 2);
  const exit = { x: grid.width - 1 - start.x, y: grid.height - 1 - start.y };
  const maze = { seed, grid, start, exit, chambers: [], arena: null, notices: [] };
  const rooms = [{ ...block, stamp, doors: stamp.doors.map((door) => within(block, door)) }];

  return withRooms(barePlan(design, maze, NO_ROOMS), { grid, exit, rooms });
}

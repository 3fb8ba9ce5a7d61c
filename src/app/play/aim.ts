import { type Cell, isAdjacent, sameCell } from '../../core/cell.ts';
import { ahead, DIRECTIONS, directionToward } from '../../core/direction.ts';
import { leastBy } from '../../core/numbers.ts';
import type { Command, HeroCommand } from '../../game/commands.ts';
import type { Perception } from '../../game/perception.ts';
import { sideToCast, sideToShove, sideToStrike, sideToVault } from '../../pilot/foresight.ts';
import { enemyAt, isKnownFloor, terrainAt } from '../../pilot/ground.ts';
import type { Lore } from '../../pilot/tiles.ts';

const SIDES = {
  strike: (_lore: Lore, seen: Perception) => sideToStrike(seen),
  skill: (_lore: Lore, seen: Perception) => sideToCast(seen),
  shove: sideToShove,
  vault: sideToVault,
};

function isAimed(command: Command): command is Extract<Command, { type: keyof typeof SIDES }> {
  return command.type in SIDES;
}

/** Gives an attack, a shove or a vault that names no direction the one that the player means. */
export function aimed(lore: Lore, seen: Perception, command: Command): Command {
  if (!isAimed(command) || command.direction) return command;

  const direction = SIDES[command.type](lore, seen);
  return direction === seen.hero.facing ? command : { ...command, direction };
}

/** What pointing at a cell asks for: something to do here, or a cell to travel to. */
export function meaningOfCell(seen: Perception, cell: Cell): HeroCommand | Cell {
  const { hero, stairs } = seen;
  if (sameCell(cell, hero)) return { type: stairs && sameCell(stairs, hero) ? 'descend' : 'wait' };

  const inReach = isAdjacent(cell, hero) && enemyAt(seen, cell);
  return inReach ? { type: 'strike', direction: directionToward(hero, cell) } : nearestFloor(seen, cell);
}

/** Corridors are narrow, so a click on a wall means the floor beside it. */
function nearestFloor({ map, hero }: Perception, cell: Cell): Cell {
  if (isKnownFloor(terrainAt(map, cell))) return cell;

  const beside = DIRECTIONS.map((side) => ahead(cell, side));
  const floors = beside.filter((other) => isKnownFloor(terrainAt(map, other)));
  return leastBy(floors, (other) => Math.abs(other.x - hero.x) + Math.abs(other.y - hero.y)) ?? cell;
}

/** For a hero who stands on one of two flights of stairs, the other. */
export function otherStairs({ branches, hero }: Perception): Cell | undefined {
  const others = branches.filter((branch) => !sameCell(branch, hero));
  return others.length < branches.length ? others[0] : undefined;
}

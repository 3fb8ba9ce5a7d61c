import { blocksWalking } from '../../content/schemas/rooms.ts';
import type { Tile } from '../../content/schemas/tiles.ts';
import { type Cell, sameCell } from '../../core/cell.ts';
import { cellsOf } from '../../world/rect.ts';
import { actorAt } from '../floor/ground.ts';
import type { Game } from '../game.ts';
import { terrainAt } from './footing.ts';

/** Whether a tile can appear in mid-fight without hurting anyone unmarked, burying a prize, or cutting a way off. */
export function isSafeToLay(game: Game, cell: Cell, tile: Tile): boolean {
  const { exit, things } = game.run.floor;
  if (sameCell(cell, exit) || terrainAt(game, cell) === 'wall') return false;
  if (!blocksWalking(tile)) return tile.danger === 0 || !actorAt(game, cell);

  const block = cellsOf({ x: cell.x - 1, y: cell.y - 1, width: 3, height: 3 });
  return (
    !actorAt(game, cell) &&
    !things.some((thing) => sameCell(thing, cell)) &&
    block.every((each) => terrainAt(game, each) !== 'wall')
  );
}

import { type Cell, sameCell } from '../../core/cell.ts';
import type { Direction } from '../../core/direction.ts';
import { lineFrom } from '../../world/areas.ts';
import type { Game } from '../game.ts';
import { type Ground, screensOn } from '../queries/places.ts';
import type { Actor, Creature } from '../run.ts';
import { bears, terrainAt } from '../tiles/footing.ts';

/** How far a newcomer may be set down from the cell that was asked for. */
const ELBOW_ROOM = 12;

export function groundOf({ cache: { grid, tiles } }: Game): Ground {
  return { grid, tilesAt: (cell) => tiles.at(cell) };
}

/** The cells that a blow or a throw passes, up to a wall or a shut door. */
export function lineAhead(game: Game, from: Cell, facing: Direction, length: number): Cell[] {
  return lineFrom(game.cache.grid, from, facing, length, screensOn(groundOf(game)));
}

export function enemyAt({ run }: Game, { x, y }: Cell): Creature | undefined {
  return run.floor.enemies.find((enemy) => enemy.x === x && enemy.y === y);
}

export function creatureAt(game: Game, cell: Cell): Creature | undefined {
  return enemyAt(game, cell) ?? game.run.floor.allies.find((ally) => sameCell(ally, cell));
}

export function actorAt(game: Game, cell: Cell): Actor | undefined {
  return sameCell(game.run.hero, cell) ? game.run.hero : creatureAt(game, cell);
}

export function isFree(game: Game, cell: Cell): boolean {
  return terrainAt(game, cell) !== 'wall' && !actorAt(game, cell);
}

/** As `isFree`, for an actor who may be able to fly. */
export function canEnter(game: Game, actor: Actor, cell: Cell): boolean {
  return bears(game, actor, cell) && !actorAt(game, cell);
}

/** The nearest cell in steps that is free, and `suits`. */
export function nearestFree(game: Game, to: Cell, suits = (_: Cell) => true): Cell | undefined {
  const nearby = game.cache.scratch.measureFrom(to, ELBOW_ROOM).reachedCells();
  return nearby.find((cell) => isFree(game, cell) && suits(cell));
}

/** Infinity beyond what any rule asks about. */
export function stepsFromHero({ run, cache }: Game, cell: Cell): number {
  return cache.aroundHero.stepsFrom(run.hero).stepsTo(cell);
}

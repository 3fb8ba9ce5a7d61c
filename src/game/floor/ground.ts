import { type Cell, sameCell } from '../../core/cell.ts';
import { FLOOR, inBounds, indexOf, isFloor } from '../../core/grid.ts';
import type { DistanceField } from '../../world/distances.ts';
import type { Game } from '../game.ts';
import type { Terrain } from '../perception.ts';
import type { Actor, Enemy, Floor } from '../run.ts';

/** No rule of an enemy's reaches farther than this, so the hero's surroundings are measured no farther. */
export const FARTHEST_REACH = 32;

/** How far a newcomer may be set down from the cell that was asked for. */
const ELBOW_ROOM = 12;

export function terrainAt(floor: Pick<Floor, 'width' | 'height' | 'terrain'>, cell: Cell): Terrain {
  return (inBounds(floor, cell.x, cell.y) && floor.terrain[indexOf(floor, cell)]) || 'wall';
}

export function changeTerrain({ run, cache }: Game, cell: Cell, terrain: Exclude<Terrain, 'wall'>): void {
  const index = indexOf(run.floor, cell);
  const before = terrainAt(run.floor, cell);

  run.floor.terrain[index] = terrain;
  cache.grid.cells[index] = FLOOR;
  cache.map.update(index, before);
  cache.measuredFrom = -1;
  cache.toStairs = null;
}

export function enemyAt({ run }: Game, { x, y }: Cell): Enemy | undefined {
  return run.floor.enemies.find((enemy) => enemy.x === x && enemy.y === y);
}

export function actorAt(game: Game, cell: Cell): Actor | undefined {
  return sameCell(game.run.hero, cell) ? game.run.hero : enemyAt(game, cell);
}

export function isFree(game: Game, cell: Cell): boolean {
  return isFloor(game.cache.grid, cell.x, cell.y) && !actorAt(game, cell);
}

/** The nearest cell in steps that is free, and `suits`. */
export function nearestFree(game: Game, to: Cell, suits = (_: Cell) => true): Cell | undefined {
  const nearby = game.cache.scratch.measureFrom(to, ELBOW_ROOM).reachedCells();
  return nearby.find((cell) => isFree(game, cell) && suits(cell));
}

/** The hero's surroundings. Beyond what any rule asks about, every cell is Infinity steps away. */
export function aroundHero({ run, cache }: Game): DistanceField {
  const here = run.hero.y * cache.grid.width + run.hero.x;

  if (cache.measuredFrom !== here) {
    const { dormantBeyond, spawnWithin, nearbySteps } = cache.design.budget;
    const { ripples } = cache.design.rules.noise;
    cache.fromHero.measureFrom(
      run.hero,
      Math.max(FARTHEST_REACH, dormantBeyond, spawnWithin, nearbySteps, ripples),
    );
    cache.measuredFrom = here;
  }
  return cache.fromHero;
}

export function stepsFromHero(game: Game, cell: Cell): number {
  return aroundHero(game).stepsTo(cell);
}

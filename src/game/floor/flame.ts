import { ahead, type Direction } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { leastBy } from '../../core/numbers.ts';
import { openWays } from '../../world/areas.ts';
import { stepsOnFoot } from '../../world/one-way.ts';
import { type Game, rulesOf } from '../game.ts';
import { canWalk } from '../tiles/footing.ts';
import { isStairs } from './exits.ts';

const JUNCTION_WAYS = 3;

/** Once enough of a floor is explored, the flame shows the shortest way to the stairs at every junction. */
export function flameLean(game: Game): Direction | null {
  const { hero, floor } = game.run;
  const { cache } = game;
  if (cache.map.explored < rulesOf(game).sight.flameAfter || isStairs(floor, hero)) return null;

  const ways = openWays(cache.grid, hero);
  if (ways.length < JUNCTION_WAYS) return null;

  cache.toStairs ??= stepsOnFoot(floor, cache.tiles.terrain, floor.exit);
  const { toStairs } = cache;
  const stepsVia = (way: Direction) =>
    toStairs.get(indexOf(floor, ahead(hero, way))) ?? Number.POSITIVE_INFINITY;
  const walkable = ways.filter((way) => canWalk(game, hero, way));

  return leastBy(walkable, stepsVia) ?? null;
}

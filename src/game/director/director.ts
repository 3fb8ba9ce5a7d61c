import { withinRadius } from '../../core/cell.ts';
import { leastBy } from '../../core/numbers.ts';
import { ticksIn } from '../../core/ticks.ts';
import { isHeroInArena } from '../floor/arena.ts';
import { isFree, stepsFromHero } from '../floor/ground.ts';
import { dice, type Game, rulesOf } from '../game.ts';
import type { SpawnPoint } from '../run.ts';
import { countNearby, hasRoomInBudget, reportBudget } from './budget.ts';
import { settleDormancy } from './dormancy.ts';
import { noteSiege } from './gauge.ts';
import { letHunterIn } from './hunt.ts';
import { drawToLight } from './lure.ts';
import { spawnEnemy } from './spawn.ts';

/** Why a spawn point is not spawning. */
export type Waiting =
  | Exclude<SpawnPoint['state'], 'armed'>
  | 'tooFar'
  | 'tooNear'
  | 'inSight'
  | 'blocked'
  | 'total'
  | 'cooldown'
  | 'awake'
  | 'nearby';

/** Ten looks a second are more than the hero takes steps, and leave most ticks with nothing to do. */
const LOOK_EVERY = 6;

export function direct(game: Game): void {
  const { floor, tick } = game.run;
  if (tick % LOOK_EVERY !== 0) return;

  settleDormancy(game);
  // A boss's puzzle is not to be spoilt by passers-by.
  if (isHeroInArena(game)) return;

  noteSiege(game, LOOK_EVERY);
  letHunterIn(game);
  drawToLight(game, LOOK_EVERY);
  for (const point of floor.points) {
    if (point.state === 'resting' && tick >= point.rearmsAt) point.state = 'armed';
  }

  // These hold every point back, so there is no need to ask each.
  if (tick < floor.nextSpawnAt || !hasRoomInBudget(game)) return;

  const ready = floor.points.filter((point) => !waitingFor(game, point));
  const nearest = leastBy(ready, (point) => stepsFromHero(game, point));
  if (nearest) spawnFrom(game, nearest);
}

export function waitingFor(game: Game, point: SpawnPoint): Waiting | undefined {
  if (point.state !== 'armed') return point.state;

  const { hero, floor, tick } = game.run;
  const { budget } = game.cache.design;
  const steps = stepsFromHero(game, point);

  if (steps > budget.spawnWithin) return 'tooFar';
  if (steps <= budget.spawnBeyond) return 'tooNear';
  // Judged by the open lantern, so that lifting the shutter never shows a newcomer out of nowhere.
  if (game.cache.map.isInLine(point) && withinRadius(hero, point, widestSight(game))) return 'inSight';
  if (floor.spawned >= budget.total) return 'total';
  if (tick < floor.nextSpawnAt) return 'cooldown';
  if (!hasRoomInBudget(game)) return 'awake';
  if (countNearby(game) >= budget.nearby) return 'nearby';
  return isFree(game, point) ? undefined : 'blocked';
}

function widestSight(game: Game): number {
  const { range, shutteredRange, litRange } = rulesOf(game).sight;
  return Math.max(range, shutteredRange, litRange);
}

function hasLock({ cache }: Game): boolean {
  return cache.tiles.present.some((tile) => tile.reactions.some(({ to }) => to === 'key'));
}

function spawnFrom(game: Game, point: SpawnPoint): void {
  const { floor, tick } = game.run;
  const { enemies, budget } = game.cache.design;
  const monster = dice(game, 'spawns').pickWeighted(enemies);
  if (!monster) return;

  spawnEnemy(game, {
    monster: monster.id,
    at: point,
    origin: 'director',
    patrol: point.patrol,
    point: floor.points.indexOf(point),
    // Later enemies give nothing, so that lingering costs and farming does not pay.
    rewards: !point.used,
    carries: floor.spawned === 0 && hasLock(game) ? 'key' : null,
  });

  point.state = 'occupied';
  point.used = true;
  floor.spawned++;
  floor.nextSpawnAt = tick + ticksIn(budget.cooldown);
  reportBudget(game);
}

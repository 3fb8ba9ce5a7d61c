import { leastBy } from '../../core/numbers.ts';
import { whoIs } from '../actors/who.ts';
import { nearestFree, stepsFromHero } from '../floor/ground.ts';
import { emit, type Game } from '../game.ts';
import { hasRoomForBody } from './budget.ts';
import { spawnEnemy } from './spawn.ts';

/** It never enters nearer to the hero than so many steps. */
const HEAD_START = 10;

/** It comes in by the way that the hero did, or else at the nearest spawn point that is far enough off. */
export function letHunterIn(game: Game): void {
  const { floor, tick } = game.run;
  const monster = game.cache.design.hunter;
  if (!monster || !floor.hunt || floor.hunt.came || tick < floor.hunt.dueAt || !hasRoomForBody(game)) return;

  const ways = [floor.start, ...floor.points].filter((cell) => stepsFromHero(game, cell) >= HEAD_START);
  const way = leastBy(ways, (cell) => Math.min(stepsFromHero(game, cell), Number.MAX_SAFE_INTEGER));
  const at = way && nearestFree(game, way);
  if (!at) return;

  floor.hunt.came = true;
  const hunter = spawnEnemy(game, { monster, at, origin: 'hunt', rewards: true, carries: 'relic' });
  emit(game, { type: 'hunterCame', who: whoIs(game, hunter) });
}

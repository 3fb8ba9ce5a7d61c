import { directionToward } from '../core/direction.ts';
import type { HeroCommand } from '../game/commands.ts';
import type { Perception } from '../game/perception.ts';
import { isTrapAt, terrainAt, ticksToSpark } from './ground.ts';
import type { Route } from './routes.ts';

const WAIT: HeroCommand = { type: 'wait' };

/** The next command along a route: it vaults a trap, and lets a spark pass before crossing charged floor. */
export function strideAlong(seen: Perception, route: Route): HeroCommand {
  const [next] = route;
  if (!next || wouldBeSparked(seen, route)) return WAIT;

  const direction = directionToward(seen.hero, next);
  if (!isTrapAt(seen, next)) return { type: 'move', direction };

  return seen.tick >= seen.hero.vaultReadyAt ? { type: 'vault', direction } : WAIT;
}

function wouldBeSparked(seen: Perception, route: Route): boolean {
  const { beat, map, hero } = seen;
  if (!beat || terrainAt(map, hero) === 'charged') return false;

  const firstSafe = route.findIndex((cell) => terrainAt(map, cell) !== 'charged');
  if (firstSafe === 0) return false;

  // A stretch that takes most of a beat to cross is begun just after a spark, which is the best there is.
  const crossing = (firstSafe < 0 ? route.length + 1 : firstSafe) * hero.stepTicks;
  return ticksToSpark(seen) <= Math.min(crossing + 1, beat.period / 2);
}

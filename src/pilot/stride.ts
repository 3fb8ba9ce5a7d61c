import type { Cell } from '../core/cell.ts';
import { directionToward } from '../core/direction.ts';
import { ticksIn } from '../core/ticks.ts';
import type { HeroCommand } from '../game/commands.ts';
import type { Perception } from '../game/perception.ts';
import { hasStatusThat } from '../game/queries/numbers.ts';
import { isMarked, isTrapAt, terrainAt, ticksToSpark } from './ground.ts';
import type { Route } from './routes.ts';
import { isGap, type Lore, reactsTo, tilesOn } from './tiles.ts';

const WAIT: HeroCommand = { type: 'wait' };

/** The next command along a route: it vaults a trap, and lets a spark pass before crossing charged floor. */
export function strideAlong(seen: Perception, route: Route): HeroCommand {
  const [next] = route;
  if (!next || wouldBeSparked(seen, route)) return WAIT;

  const direction = directionToward(seen.hero, next);
  if (!isTrapAt(seen, next)) return { type: 'move', direction };

  return seen.tick >= seen.hero.vaultReadyAt ? { type: 'vault', direction } : WAIT;
}

/** As `strideAlong`, for one who knows the tiles: it vaults a pit, lets fire burn out, times spikes and clears a web. */
export function carefulStride(lore: Lore, seen: Perception, route: Route): HeroCommand {
  const { hero, map, tick } = seen;
  const [next] = route;
  if (!next || hasStatusThat(lore, hero, ({ roots }) => roots)) return WAIT;

  const direction = directionToward(hero, next);
  const tiles = tilesOn(lore, map, next);
  const vaults = tiles.some(isGap);

  // Waiting is no use to one who stands in harm's way already.
  const isSafeHere = !isPassingDanger(lore, seen, hero) && beatAt(lore, seen, hero) === undefined;
  const onward = vaults ? route.slice(1) : route;
  if (isSafeHere && onward[0] && isPassingDanger(lore, seen, onward[0])) return WAIT;
  if (isSafeHere && wouldBeStruck(lore, seen, route)) return WAIT;

  if (vaults) return tick >= hero.vaultReadyAt ? { type: 'vault', direction } : WAIT;
  if (tiles.some((tile) => tile.danger > 0 && reactsTo(tile, 'strike'))) return { type: 'strike', direction };
  return strideAlong(seen, route);
}

/** A marked cell, or a harmful tile that will soon be gone. */
function isPassingDanger(lore: Lore, seen: Perception, cell: Cell): boolean {
  return (
    tilesOn(lore, seen.map, cell).some(({ danger, lasts }) => danger > 0 && lasts !== undefined) ||
    isMarked(seen, cell)
  );
}

/** The ticks between the strokes of a tile that hurts on a beat. */
export function beatAt(lore: Lore, { map }: Perception, cell: Cell): number | undefined {
  const seconds = tilesOn(lore, map, cell).find(({ beat, damage }) => beat && damage > 0)?.beat;
  return seconds && ticksIn(seconds);
}

function wouldBeStruck(lore: Lore, seen: Perception, route: Route): boolean {
  const { hero, tick } = seen;
  const period = route[0] && beatAt(lore, seen, route[0]);
  // A wait can always fall just after a stroke, unless the strokes come faster than steps.
  if (!period || period < 4 * hero.stepTicks) return false;

  return comesTooSoon(seen, route, period - (tick % period), period, (cell) => !beatAt(lore, seen, cell));
}

/** A stretch that takes most of a beat to cross is begun just after a stroke, which is the best there is. */
function comesTooSoon(
  { hero }: Perception,
  route: Route,
  ticksLeft: number,
  period: number,
  isSafe: (cell: Cell) => boolean,
): boolean {
  const firstSafe = route.findIndex(isSafe);
  if (firstSafe === 0) return false;

  const crossing = (firstSafe < 0 ? route.length + 1 : firstSafe) * hero.stepTicks;
  return ticksLeft <= Math.min(crossing + 1, period / 2);
}

function wouldBeSparked(seen: Perception, route: Route): boolean {
  const { beat, map, hero } = seen;
  if (!beat || terrainAt(map, hero) === 'charged') return false;

  return comesTooSoon(
    seen,
    route,
    ticksToSpark(seen),
    beat.period,
    (cell) => terrainAt(map, cell) !== 'charged',
  );
}

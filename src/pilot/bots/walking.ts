import { type Cell, sameCell } from '../../core/cell.ts';
import { ahead, type Direction, directionToward } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { HeroCommand } from '../../game/commands.ts';
import type { SeenHero } from '../../game/perception.ts';
import { hasStatusThat } from '../../game/queries/numbers.ts';
import { vaultWay } from '../../game/queries/places.ts';
import { enemyAt, isKnownFloor, isOccupied, isTrapAt, terrainAt } from '../ground.ts';
import type { Route } from '../routes.ts';
import { isGap, reactsTo } from '../tiles.ts';
import { bestBranch } from './branches.ts';
import { type Foe, isUntouchable } from './foes.ts';
import { type Situation, WAIT } from './tactic.ts';
import { follow } from './tour.ts';
import { portionOf, sumOf } from './worth.ts';

/** A foe is not followed farther than this, as it might be round a current. */
export const LONGEST_CHASE = 20;
/** For a hazard to pass. */
const LONGEST_WAIT = ticksIn(6);
/** A bot makes for the stairs when the hunter is due so soon. */
const HUNTER_WARNING = ticksIn(25);
/** Enemies come back with nothing to give, so staying longer than this only costs. */
const LONGEST_STAY = ticksIn(90);
const ENOUGH_EXPLORED = 0.7;
const PP_IN_HAND = 0.5;
/** How far a bot goes round an enemy that is in its way. */
const ENEMY_STEPS = 6;
/** An enemy that has stood still for so long is not on its way. */
const STANDOFF = ticksIn(2);

/** Whether a good player would now make for the stairs. */
export function isLeaving({ seen, arrivedAt }: Situation): boolean {
  const { hero, stairs, explored, tick, hunt } = seen;
  const isWon = stairs?.sealed === false && seen.floor === seen.floors;
  const hasSeenEnough = tick - arrivedAt > LONGEST_STAY || (stairs !== null && explored >= ENOUGH_EXPLORED);

  const isHunted = hunt !== null && hunt.dueAt - tick < HUNTER_WARNING;

  return isWon || hasSeenEnough || isHunted || !hasMeansToSpare(hero);
}

/** From then on, nothing draws a bot aside from the way onward. */
export function hasOverstayed({ seen, arrivedAt }: Situation): boolean {
  return seen.tick - arrivedAt > 2 * LONGEST_STAY;
}

/** The bag could restore all the health that is lost, and there are PP in hand. */
function hasMeansToSpare(hero: SeenHero): boolean {
  const healing = sumOf(hero.bag, ({ item, count }) =>
    sumOf(item.effects, (effect) => (effect.effect === 'heal' ? count * portionOf(effect, hero) : 0)),
  );
  const sparePp = sumOf(hero.skills, ({ skill, pp }) => pp - PP_IN_HAND * skill.pp);

  return hero.health + healing >= hero.maxHealth && sparePp >= 0;
}

/** Round the floor for its loot and experience, and then onward. */
export function roundTheFloor(situation: Situation): Route | null {
  const { seen, tour, manual } = situation;
  if (hasOverstayed(situation)) return tour.onward(seen);

  return (
    (isLeaving(situation) ? tour.detour(seen) : tour.explore(seen)) ??
    tour.onward(seen, bestBranch(manual.content, seen))
  );
}

/** What makes a route go round the foes, if that is not far. */
export function tollsRoundFoes({ seen, tour, foes }: Situation): Map<number, number> {
  const tolls = tour.tolls(seen);
  for (const foe of foes) tolls.set(indexOf(seen.map, foe), ENEMY_STEPS);
  return tolls;
}

export function routeToFoe(situation: Situation, foe: Foe, limit: number): Route | null {
  return situation.tour.routeTo(situation.seen, foe, tollsRoundFoes(situation), limit + ENEMY_STEPS);
}

/** Whom to go for: one whose armour is open, whoever keeps a blackhole safe, else the nearest that can be hurt. */
export function quarryAmong({ memory }: Situation, foes: readonly Foe[]): Foe | undefined {
  const game = foes.filter((foe) => !isUntouchable(foe.look) && memory.isWorthTime(foe));
  return (
    game.find((foe) => foe.look?.armour?.state === 'open') ?? game.find((foe) => foe.look?.escort) ?? game[0]
  );
}

/** Where a vault that way would end, if there is something to vault and it can be made now. */
export function vaultLanding({ seen, manual }: Situation, direction: Direction): Cell | undefined {
  const { hero, tick, map } = seen;
  if (tick < hero.vaultReadyAt) return undefined;

  const hurdle = ahead(hero, direction);
  const tiles = manual.tilesAt(seen, hurdle);
  const isHurdle =
    isOccupied(seen, hurdle) ||
    isTrapAt(seen, hurdle) ||
    tiles.some((tile) => isGap(tile) || tile.danger > 0);
  if (!isHurdle || enemyAt(seen, hurdle)?.monster.traits.flying) return undefined;

  const way = vaultWay(
    hero,
    direction,
    (cell) => isKnownFloor(terrainAt(map, cell)) && !isOccupied(seen, cell),
  );
  const isBlind = way !== direction && tiles.some(({ opaque }) => opaque);
  return way && !isBlind ? ahead(hurdle, way) : undefined;
}

/** As `pressOn`, but it lets a mark land and a fire burn out first, and vaults a hazard that it can. */
export function stepWarily(situation: Situation, route: Route | null): HeroCommand {
  const { seen, manual, dangers, nerves } = situation;
  const { hero, tick } = seen;
  const [next, beyond] = route ?? [];
  if (!route || !next || isOccupied(seen, next)) return pressOn(situation, route);

  const isHazard = dangers.toEnter(next) > 0;
  const direction = directionToward(hero, next);
  const landing = isHazard ? vaultLanding(situation, direction) : undefined;
  if (landing && beyond && sameCell(landing, beyond) && dangers.toEnter(landing) === 0) {
    return dangers.isMarked(landing) ? WAIT : { type: 'vault', direction };
  }

  // A web is cleared with a strike, but what would give off something worse is better walked through.
  const clears = manual
    .tilesAt(seen, next)
    .some((tile) => tile.danger > 0 && reactsTo(tile, 'strike') && !manual.reactionOf(tile, 'strike'));
  if (clears) return { type: 'strike', direction };

  const passes = isHazard && manual.tilesAt(seen, next).some(({ danger, lasts }) => danger > 0 && lasts);
  const canStay = dangers.on(hero).length === 0;
  const waits = canStay && (passes || dangers.wouldCatch(route));
  nerves.waitingSince = waits ? (nerves.waitingSince ?? tick) : null;

  const hasWaitedEnough = tick - (nerves.waitingSince ?? tick) > LONGEST_WAIT && !dangers.isMarked(next);
  return waits && !hasWaitedEnough ? WAIT : pressOn(situation, route);
}

/** The next command on a route. An enemy on it is vaulted; if there is no room, the hero strikes or waits. */
export function pressOn(situation: Situation, route: Route | null): HeroCommand {
  const { seen, manual, dangers } = situation;
  const next = route?.[0];
  const barring = next && enemyAt(seen, next);

  if (next && !barring && manual.tilesAt(seen, next).some(isGap)) {
    const direction = directionToward(seen.hero, next);
    return vaultLanding(situation, direction) ? { type: 'vault', direction } : WAIT;
  }
  if (!barring && hasStatusThat(manual.design, seen.hero, ({ roots }) => roots)) return WAIT;
  if (!barring) return next && isTrapAt(seen, next) ? overTrap(situation, route) : follow(seen, route);

  const direction = directionToward(seen.hero, barring);
  const landing = vaultLanding(situation, direction);
  if (landing && dangers.toEnter(landing) === 0) return { type: 'vault', direction };

  return isUntouchable(barring) && seen.tick < seen.hero.vaultReadyAt ? WAIT : { type: 'move', direction };
}

/**
 * An enemy that stands where the vault would land is lured over with a strike at the air. One that is alert and
 * hangs back will not come, so the trap has to be borne, as it has when the route ends on it, or time runs out.
 */
function overTrap(situation: Situation, route: Route): HeroCommand {
  const { seen } = situation;
  const [trap, landing] = route;
  // An ally waits for the hero, and so would stay on the landing for ever.
  if (trap && landing && seen.allies.some((ally) => sameCell(ally, landing)))
    return { type: 'move', direction: directionToward(seen.hero, trap) };
  if (!trap || (landing && !isOccupied(seen, landing))) return follow(seen, route);

  const direction = directionToward(seen.hero, trap);
  const beyond = enemyAt(seen, landing ?? ahead(trap, direction));
  const mayCome = beyond
    ? beyond.awareness !== 'alert' || (beyond.motion?.endsAt ?? 0) + STANDOFF >= seen.tick
    : landing;

  return mayCome && !hasOverstayed(situation) ? { type: 'strike' } : { type: 'move', direction };
}

import { directionToward } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { HeroCommand } from '../../game/commands.ts';
import type { Perception, SeenHero } from '../../game/perception.ts';
import { enemyAt, isOccupied, isTrapAt } from '../ground.ts';
import type { Route } from '../routes.ts';
import { vaultLanding } from './dodging.ts';
import { type Foe, isUntouchable } from './foes.ts';
import { type Situation, WAIT } from './tactic.ts';
import { follow } from './tour.ts';
import { portionOf, sumOf } from './worth.ts';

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
  const { hero, stairs, explored, tick } = seen;
  const isWon = stairs?.sealed === false && seen.floor === seen.floors;
  const hasSeenEnough = tick - arrivedAt > LONGEST_STAY || (stairs !== null && explored >= ENOUGH_EXPLORED);

  return isWon || hasSeenEnough || !hasMeansToSpare(hero);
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
  const { seen, tour, arrivedAt } = situation;
  if (seen.tick - arrivedAt > 2 * LONGEST_STAY) return tour.onward(seen);

  return (isLeaving(situation) ? tour.detour(seen) : tour.explore(seen)) ?? tour.onward(seen);
}

/** The way to a foe, round the others if that is not far. */
export function routeToFoe({ seen, tour, foes }: Situation, foe: Foe, limit?: number): Route | null {
  const tolls = tour.tolls(seen);
  for (const other of foes) {
    if (other !== foe) tolls.set(indexOf(seen.map, other), ENEMY_STEPS);
  }
  return tour.routeTo(seen, foe, tolls, limit);
}

/** Whom to go for: whoever keeps a blackhole safe, else the nearest that can be hurt. */
export function quarryAmong({ memory }: Situation, foes: readonly Foe[]): Foe | undefined {
  const game = foes.filter((foe) => !isUntouchable(foe.look) && memory.isWorthTime(foe));
  return game.find((foe) => foe.look?.escort) ?? game[0];
}

/** The next command on a route. An enemy on it is vaulted; if there is no room, the hero strikes or waits. */
export function pressOn({ seen }: Situation, route: Route | null): HeroCommand {
  const next = route?.[0];
  const barring = next && enemyAt(seen, next);
  if (!barring) return next && isTrapAt(seen, next) ? overTrap(seen, route) : follow(seen, route);

  const direction = directionToward(seen.hero, barring);
  const landing = vaultLanding(seen, direction);
  if (landing && !isTrapAt(seen, landing)) return { type: 'vault', direction };

  return isUntouchable(barring) && seen.tick < seen.hero.vaultReadyAt ? WAIT : { type: 'move', direction };
}

/**
 * An enemy that stands where the vault would land is lured over with a strike at the air. One that is alert and
 * still hangs back will not come, so the trap has to be borne.
 */
function overTrap(seen: Perception, route: Route): HeroCommand {
  const [trap, landing] = route;
  if (!trap || !landing || !isOccupied(seen, landing)) return follow(seen, route);

  const beyond = enemyAt(seen, landing);
  const hangsBack = beyond?.awareness === 'alert' && (beyond.motion?.endsAt ?? 0) + STANDOFF < seen.tick;
  return hangsBack ? { type: 'move', direction: directionToward(seen.hero, trap) } : { type: 'strike' };
}

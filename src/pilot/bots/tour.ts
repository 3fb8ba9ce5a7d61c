import { type Cell, cellOf, sameCell } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import type { HeroCommand } from '../../game/commands.ts';
import type { Perception } from '../../game/perception.ts';
import { Fog } from '../../world/fog.ts';
import { Explorer } from '../explorer.ts';
import { isCurrent, isWare, terrainAt } from '../ground.ts';
import { type Route, Router, trapTolls } from '../routes.ts';
import { strideAlong } from '../stride.ts';
import type { Lore } from '../tiles.ts';

/** A vault costs little time, but is better kept for a fight. */
const TRAP_STEPS = 4;
const WRONG_TURN_STEPS = 100;
/** How far out of its way a bot that is leaving goes for an item. */
const DETOUR_STEPS = 16;

/** A route, and what was known when it was found. */
interface Plan {
  purpose: 'explore' | 'stairs';
  revision: number;
  things: number;
  route: Route;
}

/** A bot's way through one floor: round it, to its boss, and down its stairs. */
export class Tour {
  private readonly router: Router;
  private readonly explorer: Explorer;
  private readonly flamesRead = new Set<number>();
  private readonly wrongTurns = new Set<number>();
  /** Where the search for a boss has been since it last began afresh. */
  private readonly searched = new Set<number>();
  private plan: Plan | null = null;
  /** Where the boss was last seen, or something was heard that may be the boss. */
  private lead: Cell | null = null;

  /** With `lore` its routes vault pits and open locked doors. */
  constructor(lore?: Lore) {
    this.router = new Router(lore);
    this.explorer = new Explorer(this.router);
  }

  tolls(seen: Perception): Map<number, number> {
    return trapTolls(seen, TRAP_STEPS);
  }

  /** At every decision, or a bot that glimpsed the boss in a fight would go back to an older lead. */
  watchForBoss(seen: Perception): void {
    const boss = seen.enemies.find((enemy) => enemy.boss);
    if (boss) this.lead = cellOf(boss);
    else if (this.lead && hasReached(seen, this.lead)) this.lead = null;
  }

  /** Null when there is nothing left to find. */
  explore(seen: Perception): Route | null {
    return this.unlessPlanned(seen, 'explore', () => this.explorer.route(seen, this.tolls(seen)));
  }

  routeTo(seen: Perception, cell: Cell, tolls = this.tolls(seen), limit?: number): Route | null {
    const goal = indexOf(seen.map, cell);
    return this.router.nearest(seen, (index) => index === goal, tolls, limit);
  }

  routeToAny(
    seen: Perception,
    isGoal: (index: number) => boolean,
    limit?: number,
    tolls = this.tolls(seen),
  ): Route | null {
    return this.router.nearest(seen, isGoal, tolls, limit);
  }

  /** To a prize close by. */
  detour(seen: Perception): Route | null {
    const prizes = seen.things
      .filter((thing) => !isWare(thing))
      .filter(({ kind }) => kind === 'item' || kind === 'chest' || kind === 'relic' || kind === 'key')
      .map((thing) => indexOf(seen.map, thing));
    const wanted = prizes.length > 0 ? this.explorer.lootWorthFetching(seen) : null;

    return (
      wanted && this.routeToAny(seen, (index) => wanted.has(index) && prizes.includes(index), DETOUR_STEPS)
    );
  }

  /** The way onward: to the stairs, in search of them, or to the boss who seals them. Empty on open stairs. */
  onward(seen: Perception, chosen?: Cell): Route | null {
    if (seen.stairs?.sealed) return this.seekBoss(seen, seen.stairs);

    const stairs = chosen ?? seen.stairs;
    return (
      (stairs && this.unlessPlanned(seen, 'stairs', () => this.routeTo(seen, stairs))) ??
      this.seekStairs(seen)
    );
  }

  /** Walking back through what is known needs no new search at every step. */
  private unlessPlanned(
    seen: Perception,
    purpose: Plan['purpose'],
    search: () => Route | null,
  ): Route | null {
    const { plan } = this;
    const { revision } = seen.map;
    const things = seen.things.length;
    const holds = plan?.purpose === purpose && plan.revision === revision && plan.things === things;
    const [next, beyond] = holds ? plan.route : [];

    const route = holds && next && beyond && sameCell(next, seen.hero) ? plan.route.slice(1) : search();
    this.plan = route && { purpose, revision, things, route };
    return route;
  }

  private seekStairs(seen: Perception): Route | null {
    this.readFlame(seen);

    const tolls = this.tolls(seen);
    for (const index of this.wrongTurns) tolls.set(index, WRONG_TURN_STEPS);
    return this.explorer.routeToUnexplored(seen, tolls);
  }

  /** Each junction is heeded once, so that coming back to one cannot turn the bot round for ever. */
  private readFlame({ flame, hero, map }: Perception): void {
    const here = indexOf(map, hero);
    if (!flame || this.flamesRead.has(here)) return;

    this.flamesRead.add(here);
    this.explorer.dropGoal();
    for (const direction of DIRECTIONS) this.wrongTurns.add(indexOf(map, ahead(hero, direction)));
    this.wrongTurns.delete(indexOf(map, ahead(hero, flame)));
  }

  private seekBoss(seen: Perception, stairs: Cell): Route | null {
    for (const index of seen.map.visible) this.searched.add(index);
    const lair = this.searched.has(indexOf(seen.map, stairs)) ? null : stairs;
    const [ripple] = seen.ripples;
    // The way to a sound may lead out of earshot, so its cell is kept in mind until it is reached.
    if (!this.lead && !lair && ripple) this.lead = cellOf(ripple);

    const lead = this.lead ?? lair;
    const route = lead && this.routeTo(seen, lead);
    if (!route) this.lead = null;
    return route ?? this.comb(seen);
  }

  private comb(seen: Perception): Route | null {
    const { fog } = seen.map;
    const route = this.routeToAny(seen, (index) => !this.searched.has(index) && fog[index] !== Fog.VISIBLE);

    if (!route) this.searched.clear();
    return route;
  }
}

/** Nobody comes to rest in a current, so a look at such a cell has to do. */
function hasReached({ hero, map }: Perception, cell: Cell): boolean {
  return (
    sameCell(cell, hero) || (isCurrent(terrainAt(map, cell)) && map.fog[indexOf(map, cell)] === Fog.VISIBLE)
  );
}

/** The next command on a route, and down the stairs when it ends on them. */
export function follow(seen: Perception, route: Route | null): HeroCommand {
  const { stairs, hero } = seen;
  if (!route?.length && stairs && !stairs.sealed && sameCell(stairs, hero)) return { type: 'descend' };

  return strideAlong(seen, route ?? []);
}

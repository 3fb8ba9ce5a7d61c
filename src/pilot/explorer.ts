import { sameCell } from '../core/cell.ts';
import { indexOf } from '../core/grid.ts';
import type { Perception } from '../game/perception.ts';
import { Fog } from '../world/fog.ts';
import { isChoice, isWare } from './ground.ts';
import type { Route, Router, Tolls } from './routes.ts';

const NO_LOOT: ReadonlySet<number> = new Set();

/**
 * Chooses where to explore: the nearest known loot or opening that has not been looked into.
 * It keeps to a goal until that is reached or seen, so it cannot dither between two.
 */
export class Explorer {
  private readonly router: Router;
  private mazeNumber = -1;
  private goal: number | null = null;
  /** Loot that stayed where it was when the hero stood on it, as it does when the bag is full. */
  private readonly leftLying = new Set<number>();

  constructor(router: Router) {
    this.router = router;
  }

  /** Null when nothing is left within reach. Shopping is left to the player. */
  route(seen: Perception, tolls: Tolls): Route | null {
    const loot = this.lootWorthFetching(seen);
    for (const ware of seen.things.filter(isWare)) loot.delete(indexOf(seen.map, ware));

    return this.routeToUnexplored(seen, tolls, loot);
  }

  /** Fetches only the loot that it is given, by row-by-row index. */
  routeToUnexplored(seen: Perception, tolls: Tolls, loot: ReadonlySet<number> = NO_LOOT): Route | null {
    const { map } = seen;
    const { goal, router } = this;
    const isWanted = (index: number) => map.fog[index] === Fog.UNEXPLORED || loot.has(index);
    const isKept = (index: number) => index === goal || loot.has(index);

    const kept = goal !== null && isWanted(goal) ? router.nearest(seen, isKept, tolls) : null;
    const route = kept ?? router.nearest(seen, isWanted, tolls);

    const end = route?.at(-1);
    this.goal = end ? indexOf(map, end) : null;
    return route;
  }

  /** Chooses afresh next time. */
  dropGoal(): void {
    this.goal = null;
  }

  lootWorthFetching(seen: Perception): Set<number> {
    if (seen.mazeNumber !== this.mazeNumber) {
      this.mazeNumber = seen.mazeNumber;
      this.leftLying.clear();
      this.dropGoal();
    }

    const loot = new Set<number>();
    const traps: number[] = [];
    // One pedestal of a choice shows them all.
    const hasSeenChoice = seen.things.some((thing) => isChoice(thing) && sameCell(thing, seen.hero));

    for (const thing of seen.things) {
      const index = indexOf(seen.map, thing);
      if (sameCell(thing, seen.hero) || (hasSeenChoice && isChoice(thing))) this.leftLying.add(index);

      if (thing.kind === 'trap') traps.push(index);
      else if (!this.leftLying.has(index)) loot.add(index);
    }

    // An enemy that dies on a trap leaves its loot there, where a route would vault over it for ever.
    for (const trap of traps) loot.delete(trap);
    return loot;
  }
}

import { type Cell, sameCell } from '../core/cell.ts';
import type { HeroCommand } from '../game/commands.ts';
import type { Perception } from '../game/perception.ts';
import { Explorer } from './explorer.ts';
import { isCurrent, isMarked, isOccupied, isTrapAt, terrainAt } from './ground.ts';
import { Lookout, type News } from './lookout.ts';
import { type Route, Router, routeTo, travelTolls } from './routes.ts';
import { beatAt, carefulStride } from './stride.ts';
import type { Lore } from './tiles.ts';

export type Destination = Cell | 'explore' | 'stairs';

export type StopReason =
  | News
  | 'arrived'
  /** An enemy stands in the way. Travel never strikes. */
  | 'blocked'
  | 'nothingLeft'
  | 'stairsUnknown'
  | 'noWay'
  | 'newFloor';

export interface Stop {
  type: 'stop';
  reason: StopReason;
}

/** Walks the hero to a cell, to the stairs or through the unexplored. Keep one for the whole run. */
export class Travel {
  private readonly lore: Lore;
  private readonly router: Router;
  private readonly explorer: Explorer;
  private lookout: Lookout;
  private destination: Destination | null = null;

  constructor(lore: Lore) {
    this.lore = lore;
    this.lookout = new Lookout(lore, -1);
    this.router = new Router(lore);
    this.explorer = new Explorer(this.router);
  }

  get underWay(): boolean {
    return this.destination !== null;
  }

  /** Nothing that the player can already perceive will stop this journey. */
  begin(destination: Destination, seen: Perception): void {
    if (this.lookout.mazeNumber !== seen.mazeNumber) this.lookout = new Lookout(this.lore, seen.mazeNumber);

    this.lookout.setOff(seen);
    this.explorer.dropGoal();
    this.destination = destination;
  }

  routeTo(seen: Perception, cell: Cell): Route | null {
    return routeTo(seen, cell, this.router);
  }

  cancel(): void {
    this.destination = null;
  }

  /** Ask whenever the hero is free to act. A stop is given once, and ends the journey; then it gives null. */
  next(seen: Perception): HeroCommand | Stop | null {
    if (!this.destination) return null;

    const route = this.interruption(seen) ?? this.plan(seen, this.destination);
    if (typeof route === 'string') return this.stop(route);
    if (isBlocked(seen, route)) return this.stop('blocked');
    // A player who picks a cell has chosen that way off a mark. One who asks to explore has not.
    if (typeof this.destination === 'string' && staysMarked(seen, route)) return this.stop('marked');

    // A current will carry the hero past its own cells, so stepping into one is as near as it gets.
    if (this.destination !== 'explore' && route.every((cell) => isCurrent(terrainAt(seen.map, cell)))) {
      this.cancel();
    }
    return carefulStride(this.lore, seen, route);
  }

  private interruption(seen: Perception): StopReason | null {
    if (seen.mazeNumber !== this.lookout.mazeNumber) return 'newFloor';

    // To stop on spikes is to be hurt by them, so news keeps until the hero is across.
    const isCrossing =
      !seen.prompt && beatAt(this.lore, seen, seen.hero) !== undefined && !isMarked(seen, seen.hero);
    return isCrossing ? null : this.lookout.news(seen);
  }

  private plan(seen: Perception, destination: Destination): Route | StopReason {
    if (destination === 'explore') return this.explorer.route(seen, travelTolls(seen)) ?? 'nothingLeft';

    const goal = destination === 'stairs' ? seen.stairs : destination;
    if (!goal) return 'stairsUnknown';
    if (sameCell(goal, seen.hero)) return 'arrived';

    return this.routeTo(seen, goal) ?? 'noWay';
  }

  private stop(reason: StopReason): Stop {
    this.cancel();
    return { type: 'stop', reason };
  }
}

function isBlocked(seen: Perception, [next, beyond]: Route): boolean {
  if (!next) return false;

  const landing = isTrapAt(seen, next) || terrainAt(seen.map, next) === 'wall' ? beyond : undefined;
  return [next, landing].some((cell) => cell && isOccupied(seen, cell));
}

function staysMarked(seen: Perception, [next]: Route): boolean {
  return next !== undefined && isMarked(seen, seen.hero) && isMarked(seen, next);
}

import FlatQueue from 'flatqueue';
import type { Cell } from '../core/cell.ts';
import { DIRECTIONS, OFFSETS, OPPOSITE } from '../core/direction.ts';
import { cellAt, indexOf } from '../core/grid.ts';
import type { KnownMap, Perception } from '../game/perception.ts';
import { isChoice, isCurrent, isKnownFloor, isTrapAt, isWare, terrainAt } from './ground.ts';
import { isGap, type Lore, reactsTo, tilesOn } from './tiles.ts';

/** The cells to walk through, in order, without the one that the hero stands on. A pit among them is vaulted. */
export type Route = Cell[];

/** What it costs to enter certain cells beyond their tiles, in steps, by row-by-row index. */
export type Tolls = ReadonlyMap<number, number>;

/** Longer than any way round. */
const LAST_RESORT = 1_000_000;

/** A vault may have to be waited for, and is then not ready for a fight. */
const VAULT_STEPS = 8;

const WAYS = DIRECTIONS.map((direction) => ({
  direction,
  against: OPPOSITE[direction],
  ...OFFSETS[direction],
}));

/** Finds the cheapest ways over what the hero knows, reusing its buffers. A search costs only what it reaches. */
export class Router {
  private readonly queue = new FlatQueue<number>();
  private costs = new Float64Array(0);
  private cameFrom = new Int32Array(0);
  /** Which search last reached each cell, so that nothing needs clearing between searches. */
  private reachedIn = new Int32Array(0);
  private search = 0;
  private readonly lore: Lore | undefined;

  /** With `lore`, its ways also vault a pit or a barrel, and pass a locked door while the hero has a key. */
  constructor(lore?: Lore) {
    this.lore = lore;
  }

  /** The way to the nearest goal that costs no more than `limit`. It is empty if the hero stands on one. */
  nearest(
    seen: Perception,
    isGoal: (index: number) => boolean,
    tolls: Tolls,
    limit = Number.POSITIVE_INFINITY,
  ): Route | null {
    const { map } = seen;
    const start = indexOf(map, seen.hero);
    this.begin(map, start);

    for (let here = this.queue.pop(); here !== undefined; here = this.queue.pop()) {
      if ((this.costs[here] as number) > limit) break;
      if (isGoal(here)) return this.trace(map, start, here);
      this.spread(seen, here, here === start, tolls);
    }
    return null;
  }

  private begin(map: KnownMap, start: number): void {
    const area = map.width * map.height;
    if (this.costs.length < area) {
      this.costs = new Float64Array(area);
      this.cameFrom = new Int32Array(area);
      this.reachedIn = new Int32Array(area);
    }

    this.search++;
    this.queue.clear();
    this.reach(start, start, 0);
  }

  private spread(seen: Perception, here: number, isStart: boolean, tolls: Tolls): void {
    const { map } = seen;
    const underfoot = map.terrain[here];
    // A hero who is free to act has come to rest, and can step off in any direction.
    const carried = !isStart && isCurrent(underfoot);

    for (const way of WAYS) {
      const stride = way.y * map.width + way.x;
      const passage = map.terrain[here + stride] === 'wall' ? this.passageAt(seen, here + stride) : null;
      const next = here + (passage === 'vault' ? 2 * stride : stride);
      const terrain = map.terrain[next];
      if ((!isKnownFloor(terrain) && passage !== 'key') || terrain === way.against) continue;
      if (carried && (way.direction !== underfoot || passage)) continue;

      const steps = passage === 'vault' ? VAULT_STEPS : 1;
      const cost = (this.costs[here] as number) + steps + (map.tolls?.[next] ?? 0) + (tolls.get(next) ?? 0);
      const cheaper = this.reachedIn[next] !== this.search || cost < (this.costs[next] as number);
      if (cheaper) this.reach(next, here, cost);
    }
  }

  private passageAt({ map, hero }: Perception, index: number): 'vault' | 'key' | null {
    if (!this.lore || !(map.ground[index] || map.cover[index])) return null;

    const tiles = tilesOn(this.lore, map, cellAt(map, index));
    if (tiles.some(isGap)) return 'vault';
    return hero.keys > 0 && tiles.some((tile) => reactsTo(tile, 'key')) ? 'key' : null;
  }

  private reach(index: number, from: number, cost: number): void {
    this.reachedIn[index] = this.search;
    this.costs[index] = cost;
    this.cameFrom[index] = from;
    this.queue.push(index, cost);
  }

  private trace(map: KnownMap, start: number, goal: number): Route {
    const route: Route = [];
    for (let index = goal; index !== start; index = this.cameFrom[index] as number) {
      const from = this.cameFrom[index] as number;
      const apart = Math.abs(index - from);

      route.push(cellAt(map, index));
      if (apart === 2 || apart === 2 * map.width) route.push(cellAt(map, (index + from) / 2));
    }
    return route.reverse();
  }
}

/** By default a route crosses a known trap only when there is no other way. */
export function trapTolls(seen: Perception, steps = LAST_RESORT): Map<number, number> {
  const tolls = new Map<number, number>();
  for (const thing of seen.things) {
    if (thing.kind === 'trap') tolls.set(indexOf(seen.map, thing), steps);
  }
  return tolls;
}

/** Travel also keeps off wares, since stepping on one opens a prompt, and off the first pedestals where that is no longer. */
export function travelTolls(seen: Perception): Map<number, number> {
  const tolls = trapTolls(seen);
  for (const ware of seen.things.filter(isWare)) tolls.set(indexOf(seen.map, ware), LAST_RESORT);
  for (const pedestal of seen.things.filter(isChoice)) tolls.set(indexOf(seen.map, pedestal), 1);
  return tolls;
}

/** The way that travel would take to a cell. Null for a wall, a trap, or a cell with no known way to it. */
export function routeTo(seen: Perception, cell: Cell, router = new Router()): Route | null {
  if (!isKnownFloor(terrainAt(seen.map, cell)) || isTrapAt(seen, cell)) return null;

  const goal = indexOf(seen.map, cell);
  return router.nearest(seen, (index) => index === goal, travelTolls(seen));
}

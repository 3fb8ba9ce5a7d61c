import { type Cell, sameCell } from '../core/cell.ts';
import { ahead, type Direction } from '../core/direction.ts';
import { inBounds, indexOf } from '../core/grid.ts';
import type { KnownMap, Mark, Perception, SeenEnemy, SeenHero, Terrain, Thing } from '../game/perception.ts';
import { admits } from '../world/one-way.ts';

const LOW_HEALTH = 0.3;

export function terrainAt(map: KnownMap, cell: Cell): Terrain | undefined {
  return inBounds(map, cell.x, cell.y) ? map.terrain[indexOf(map, cell)] : 'wall';
}

export function isKnownFloor(terrain: Terrain | undefined): boolean {
  return terrain !== undefined && terrain !== 'wall';
}

export function isCurrent(terrain: Terrain | undefined): terrain is Direction {
  return terrain === 'north' || terrain === 'east' || terrain === 'south' || terrain === 'west';
}

/** Whether the ground allows a step, whoever stands there. */
export function canStep(map: KnownMap, from: Cell, direction: Direction): boolean {
  return admits(terrainAt(map, ahead(from, direction)), direction);
}

export function isTrapAt(seen: Perception, cell: Cell): boolean {
  return seen.things.some((thing) => thing.kind === 'trap' && sameCell(thing, cell));
}

/** Slow or loud ground has a smaller toll than this, and whatever hurts or holds has at least as much. */
const HAZARD_TOLL = 3;

/** A known trap, or a tile that would do harm. */
export function isHazardAt(seen: Perception, cell: Cell): boolean {
  return (seen.map.tolls?.[indexOf(seen.map, cell)] ?? 0) >= HAZARD_TOLL || isTrapAt(seen, cell);
}

export function isWare(thing: Thing): boolean {
  return 'price' in thing && Boolean(thing.price);
}

export function isChoice(thing: Thing): boolean {
  return thing.kind === 'relic' && thing.choice === true;
}

export function opensPrompt(thing: Thing): boolean {
  return isWare(thing) || isChoice(thing);
}

export function enemyAt(seen: Perception, cell: Cell): SeenEnemy | undefined {
  return seen.enemies.find((enemy) => sameCell(enemy, cell));
}

/** A ripple shows where an enemy stands, even one hidden in grass. */
export function isOccupied(seen: Perception, cell: Cell): boolean {
  return enemyAt(seen, cell) !== undefined || seen.ripples.some((ripple) => sameCell(ripple, cell));
}

/** Infinity on a floor that never sparks. */
export function ticksToSpark({ beat, tick }: Perception): number {
  if (!beat) return Number.POSITIVE_INFINITY;

  return (((beat.at - tick) % beat.period) + beat.period) % beat.period;
}

/** How many steps the hero can begin before a tick. A step takes its new cell at once, so a begun one counts. */
export function stepsBefore(
  landsAt: number,
  tick: number,
  hero: Pick<SeenHero, 'heldUntil' | 'stepTicks'>,
): number {
  return Math.max(0, Math.ceil((landsAt - Math.max(tick, hero.heldUntil)) / hero.stepTicks));
}

/** From 0 to 1, at which opening the lantern flashes. It is 0 while the lantern is open. */
export function flashCharge({ hero: { flash }, tick }: Perception): number {
  if (!flash) return 0;
  return tick >= flash.readyAt ? 1 : Math.max(0, (tick - flash.startsAt) / (flash.readyAt - flash.startsAt));
}

export function isLowOnHealth({ health, maxHealth }: SeenHero): boolean {
  return health <= maxHealth * LOW_HEALTH;
}

export function threatens({ kind, cells }: Mark, cell: Cell): boolean {
  return kind === 'attack' && cells.some((each) => sameCell(each, cell));
}

/** Whether an enemy's attack is about to land on a cell. */
export function isMarked({ marks }: Pick<Perception, 'marks'>, cell: Cell): boolean {
  return marks.some((mark) => threatens(mark, cell));
}

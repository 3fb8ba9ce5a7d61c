import { type Cell, sameCell } from '../core/cell.ts';
import { ahead, type Direction } from '../core/direction.ts';
import { inBounds, indexOf } from '../core/grid.ts';
import type { KnownMap, Perception, SeenEnemy, SeenHero, Terrain } from '../game/perception.ts';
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
  hero: Pick<SeenHero, 'busyUntil' | 'stepTicks'>,
): number {
  return Math.max(0, Math.ceil((landsAt - Math.max(tick, hero.busyUntil)) / hero.stepTicks));
}

export function isLowOnHealth({ health, maxHealth }: SeenHero): boolean {
  return health <= maxHealth * LOW_HEALTH;
}

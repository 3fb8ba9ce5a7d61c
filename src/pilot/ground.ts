import { type Cell, sameCell } from '../core/cell.ts';
import { ahead, type Direction, OPPOSITE } from '../core/direction.ts';
import { inBounds, indexOf } from '../core/grid.ts';
import type { KnownMap, Perception, SeenEnemy, Terrain } from '../game/perception.ts';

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
  const terrain = terrainAt(map, ahead(from, direction));
  return isKnownFloor(terrain) && terrain !== OPPOSITE[direction];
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

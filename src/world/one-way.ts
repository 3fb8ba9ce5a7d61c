import type { Cell } from '../core/cell.ts';
import { DIRECTIONS, type Direction, OFFSETS, OPPOSITE } from '../core/direction.ts';
import { indexOf, type Size } from '../core/grid.ts';
import type { Terrain } from './tile-map.ts';

/** The hero cannot walk into a wall, or up a current. */
export function admits(terrain: Terrain | undefined, direction: Direction): boolean {
  return terrain !== undefined && terrain !== 'wall' && terrain !== OPPOSITE[direction];
}

/** How many steps the hero needs to reach `goal` from each cell, by index. Unlike plain steps, it minds currents. */
export function stepsOnFoot(
  size: Size,
  terrain: readonly Terrain[],
  goal: Cell,
  limit = Number.POSITIVE_INFINITY,
): Map<number, number> {
  const steps = new Map([[indexOf(size, goal), 0]]);
  const ways = DIRECTIONS.map((direction) => ({ direction, stride: indexOf(size, OFFSETS[direction]) }));

  // The map is its own queue. Laying currents asks this many times over, while the player waits at the stairs.
  steps.forEach((taken, index) => {
    const here = terrain[index];
    if (taken >= limit || here === 'wall') return;

    for (const { direction, stride } of ways) {
      const from = index + stride;
      const leadsHere = (terrain[from] ?? 'wall') !== 'wall' && here !== direction;
      if (leadsHere && !steps.has(from)) steps.set(from, taken + 1);
    }
  });
  return steps;
}

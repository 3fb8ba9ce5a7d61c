import type { Cell } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, OFFSETS, OPPOSITE } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import type { Floor } from '../run.ts';
import { terrainAt } from './ground.ts';

type Ground = Pick<Floor, 'width' | 'height' | 'terrain'>;

/** The hero cannot walk into a wall, or up a current. */
export function canWalk(floor: Ground, from: Cell, direction: Direction): boolean {
  const terrain = terrainAt(floor, ahead(from, direction));
  return terrain !== 'wall' && terrain !== OPPOSITE[direction];
}

/** How many steps the hero needs to reach `goal` from each cell, by index. Unlike plain steps, it minds currents. */
export function stepsOnFoot(
  floor: Ground,
  goal: Cell,
  limit = Number.POSITIVE_INFINITY,
): Map<number, number> {
  const steps = new Map([[indexOf(floor, goal), 0]]);
  const ways = DIRECTIONS.map((direction) => ({ direction, stride: indexOf(floor, OFFSETS[direction]) }));

  // The map is its own queue. Laying currents asks this many times over, while the player waits at the stairs.
  steps.forEach((taken, index) => {
    const terrain = floor.terrain[index];
    if (taken >= limit || terrain === 'wall') return;

    for (const { direction, stride } of ways) {
      const from = index + stride;
      const leadsHere = (floor.terrain[from] ?? 'wall') !== 'wall' && terrain !== direction;
      if (leadsHere && !steps.has(from)) steps.set(from, taken + 1);
    }
  });
  return steps;
}

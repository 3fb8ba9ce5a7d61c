import type { Cell } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, OPPOSITE } from '../../core/direction.ts';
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
  const queue = [{ cell: goal, taken: 0 }];

  for (const { cell, taken } of queue) {
    if (taken >= limit) break;

    for (const direction of DIRECTIONS) {
      const from = ahead(cell, direction);
      const leadsHere = terrainAt(floor, from) !== 'wall' && canWalk(floor, from, OPPOSITE[direction]);
      if (!leadsHere || steps.has(indexOf(floor, from))) continue;

      steps.set(indexOf(floor, from), taken + 1);
      queue.push({ cell: from, taken: taken + 1 });
    }
  }
  return steps;
}

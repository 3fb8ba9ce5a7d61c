import { cellAt, indexOf } from '../../core/grid.ts';
import { DistanceField } from '../../world/distances.ts';
import { contains } from '../../world/rect.ts';
import type { Terrain } from '../perception.ts';
import type { Site } from './terrain-rule.ts';

/** The hero starts, and finds the stairs, on this many steps of plain floor. */
const CLEAR_STEPS = 2;

/** The cells that terrain may cover, by index: not the two ends, the boss's chamber, or where something lies. */
export function openGround({ floor, maze }: Site): Set<number> {
  const field = new DistanceField(maze.grid);
  const open = new Set(field.measureFrom(floor.start).reached());

  for (const end of [floor.start, floor.exit]) {
    for (const index of field.measureFrom(end, CLEAR_STEPS).reached()) open.delete(index);
  }
  for (const thing of [...floor.things, ...floor.hiddenTraps]) open.delete(indexOf(floor, thing));
  for (const index of open) {
    if (maze.arena && contains(maze.arena, cellAt(floor, index))) open.delete(index);
  }
  return open;
}

/** Lays patches that reach up to `radius` steps from their middle, with plain floor between them. */
export function layPatches(site: Site, terrain: Terrain, coverage: number, radius: number): void {
  const { floor, maze, random } = site;
  const open = openGround(site);
  const field = new DistanceField(maze.grid);
  let wanted = open.size * coverage;

  for (const middle of random.shuffled([...open])) {
    if (wanted <= 0) return;
    if (!open.has(middle)) continue;

    const reach = random.between(Math.min(1, radius), radius);
    field.measureFrom(cellAt(floor, middle), reach + CLEAR_STEPS);

    for (const index of field.reached()) {
      if (!open.delete(index) || field.stepsTo(cellAt(floor, index)) > reach) continue;
      floor.terrain[index] = terrain;
      wanted--;
    }
  }
}

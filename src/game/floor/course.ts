import { type Branch, routeOf } from '../../content/borrowing.ts';
import type { Catalogues } from '../../content/content.ts';
import { designFloor, type FloorDesign } from '../../content/floor-design.ts';
import type { Start } from '../run.ts';

/** All of a run that its floors depend on. */
export interface RunCourse {
  start: Pick<Start, 'dungeon' | 'seed' | 'tier'>;
  route: readonly Branch[];
}

export function designOf(content: Catalogues, { start, route }: RunCourse, floor: number): FloorDesign {
  const { dungeon, seed, tier } = start;
  return designFloor(content, content.dungeons.get(dungeon), floor, { seed, tier, branch: route[floor - 1] });
}

export function routeDownTo(content: Catalogues, { start, route }: RunCourse, floor: number): Branch[] {
  return routeOf(content, content.dungeons.get(start.dungeon), start.seed, route, floor);
}

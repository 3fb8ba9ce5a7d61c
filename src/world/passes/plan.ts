import type { FloorDesign } from '../../content/floor-design.ts';
import type { Cell } from '../../core/cell.ts';
import type { FloorPlan } from '../floor-plan.ts';
import type { Maze } from '../maze.ts';
import type { Layers } from '../tile-map.ts';

/** Something that lies on a cell from the start. */
export type Find = Cell &
  (
    | { kind: 'coins'; amount: number }
    | { kind: 'item'; item: string }
    | { kind: 'chest' }
    | { kind: 'trap'; trap: string }
    | { kind: 'event'; event: string }
  );

/** A floor in the making. Whatever no pass has planned yet is empty. */
export interface Plan extends FloorPlan {
  design: FloorDesign;
  maze: Maze;
  layers: Layers;
  finds: Find[];
}

/** Each draws on a random stream of its own, so that changing one leaves the others' work as it was. */
export type Pass = (plan: Plan) => Plan;

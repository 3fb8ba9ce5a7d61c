import type { Catalogues } from '../../content/content.ts';
import { designFloor, type FloorDesign } from '../../content/floor-design.ts';
import { FLOOR, type Grid, solidGrid } from '../../core/grid.ts';
import { DistanceField } from '../../world/distances.ts';
import { Pathfinder } from '../../world/paths.ts';
import type { Run } from '../run.ts';
import type { TerrainHooks } from '../terrain/terrain-rule.ts';
import { HeroMap } from './hero-map.ts';

/** What can be worked out from the run and the content, kept because it is asked for so often. */
export interface FloorCache {
  readonly design: FloorDesign;
  readonly grid: Grid;
  readonly map: HeroMap;
  readonly pathfinder: Pathfinder;
  /** For any one-off measure. Whoever measures next overwrites it. */
  readonly scratch: DistanceField;
  /** Steps from the hero. Read it through `stepsFromHero`, which keeps it current. */
  readonly fromHero: DistanceField;
  /** The cell that `fromHero` was measured from, or -1 when it is stale. */
  measuredFrom: number;
  /** Steps to the stairs by cell, once the flame has needed them. */
  toStairs: Map<number, number> | null;
  /** Read it through `terrainOf`. */
  terrain: TerrainHooks | null;
}

export function cacheFor(content: Catalogues, { start, floor }: Run): FloorCache {
  const grid = solidGrid(floor.width, floor.height);

  floor.terrain.forEach((terrain, index) => {
    if (terrain !== 'wall') grid.cells[index] = FLOOR;
  });

  return {
    design: designFloor(content, content.dungeons.get(start.dungeon), floor.number),
    grid,
    map: new HeroMap(floor),
    pathfinder: new Pathfinder(grid),
    scratch: new DistanceField(grid),
    fromHero: new DistanceField(grid),
    measuredFrom: -1,
    toStairs: null,
    terrain: null,
  };
}

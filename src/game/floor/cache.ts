import type { Catalogues } from '../../content/content.ts';
import type { FloorDesign } from '../../content/floor-design.ts';
import type { Grid } from '../../core/grid.ts';
import { DistanceField } from '../../world/distances.ts';
import { Pathfinder } from '../../world/paths.ts';
import { TileMap } from '../../world/tile-map.ts';
import { Views } from '../../world/views.ts';
import { Lighting } from '../light/lighting.ts';
import type { Run } from '../run.ts';
import type { BorneTrait } from '../traits/trait.ts';
import { designOf } from './course.ts';
import { HeroMap } from './hero-map.ts';
import { Surroundings } from './surroundings.ts';

/** No rule of a monster's reaches farther than this. */
export const FARTHEST_REACH = 32;

/** What can be worked out from the run and the content, kept because it is asked for so often. */
export interface FloorCache {
  readonly design: FloorDesign;
  readonly tiles: TileMap;
  /** By a creature's id. Read it through `traitsOf`. */
  readonly traits: Map<number, readonly BorneTrait[]>;
  readonly views: Views;
  readonly lighting: Lighting;
  /** What nothing solid fills. */
  readonly grid: Grid;
  readonly map: HeroMap;
  readonly pathfinder: Pathfinder;
  /** For any one-off measure. Whoever measures next overwrites it. */
  readonly scratch: DistanceField;
  readonly aroundHero: Surroundings;
  /** For whichever other actor was last a target. */
  readonly aroundOther: Surroundings;
  /** Steps to the stairs by cell, once the flame has needed them. */
  toStairs: Map<number, number> | null;
  /** Light, or what blocks it, has changed since the hero last looked. No step ends with this set. */
  sightIsStale: boolean;
}

export function cacheFor(content: Catalogues, run: Run): FloorCache {
  const { floor } = run;
  const design = designOf(content, run, floor.number);
  const tiles = new TileMap(floor, floor.layers, design.tiles);
  const { dormantBeyond, spawnWithin, nearbySteps } = design.budget;
  const reach = Math.max(FARTHEST_REACH, dormantBeyond, spawnWithin, nearbySteps, design.rules.noise.ripples);

  return {
    design,
    tiles,
    traits: new Map(),
    views: new Views(tiles.clear),
    lighting: new Lighting(floor.width * floor.height),
    grid: tiles.open,
    map: new HeroMap(floor, design.tiles),
    pathfinder: new Pathfinder(tiles.open),
    scratch: new DistanceField(tiles.open),
    aroundHero: new Surroundings(tiles, reach),
    aroundOther: new Surroundings(tiles, FARTHEST_REACH),
    toStairs: null,
    sightIsStale: false,
  };
}

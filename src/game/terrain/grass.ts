import { withinRadius } from '../../core/cell.ts';
import { terrainAt } from '../floor/ground.ts';
import { layPatches } from './patches.ts';
import type { TerrainTable } from './terrain-rule.ts';

const PATCH_RADIUS = 2;

/** Tall grass hides whoever stands in it, hero or enemy, from all but their neighbours. */
export const grass: TerrainTable['grass'] = ({ coverage, seenWithin }) => ({
  lay: (site) => layPatches(site, 'grass', coverage, PATCH_RADIUS),

  conceals: ({ run }, place, viewer) =>
    terrainAt(run.floor, place) === 'grass' && !withinRadius(place, viewer, seenWithin),
});

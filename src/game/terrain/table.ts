import { braziers } from './braziers.ts';
import { charged } from './charged.ts';
import { currents } from './currents.ts';
import { grass } from './grass.ts';
import { pools } from './pools.ts';
import type { TerrainTable } from './terrain-rule.ts';

export const TERRAIN_RULES: TerrainTable = { grass, pools, charged, braziers, currents };

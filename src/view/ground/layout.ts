import { inBounds } from '../../core/grid.ts';
import { type Block, maskOf } from '../../formats/dtef.ts';
import type { KnownMap, Terrain } from '../../game/perception.ts';
import { scatter } from '../noise.ts';
import { type TileChoice, VARIANTS } from './tileset.ts';

export type Layout = Pick<KnownMap, 'width' | 'height' | 'terrain'>;

/** What is unknown or off the map is drawn as wall, so the picture gives nothing away. */
export function terrainAt(map: Layout, x: number, y: number): Terrain {
  return (inBounds(map, x, y) && map.terrain[y * map.width + x]) || 'wall';
}

export function blockAt(map: Layout, x: number, y: number): Block {
  const terrain = terrainAt(map, x, y);
  if (terrain === 'wall') return 'wall';
  return terrain === 'plain' || terrain === 'brazier' || terrain === 'litBrazier' ? 'floor' : 'secondary';
}

export function tileChoiceAt(map: Layout, seed: number, x: number, y: number): TileChoice {
  const block = blockAt(map, x, y);

  // Water has no shore against a wall: it runs on beneath it.
  const joined: Block[] = terrainAt(map, x, y) === 'pool' ? [block, 'wall'] : [block];
  const mask = maskOf((dx, dy) => joined.includes(blockAt(map, x + dx, y + dy)));

  return { block, mask, variant: Math.floor(scatter(x, y, seed) * VARIANTS) };
}

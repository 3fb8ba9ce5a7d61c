// A dungeon's rules and a biome's terrain each have their say on a few statuses and tiles.
import { DIRECTIONS, type Direction } from '../core/direction.ts';
import { Catalogue } from './catalogue.ts';
import type { Catalogues } from './content.ts';
import type { Biome } from './schemas/biomes.ts';
import type { Rules } from './schemas/rules.ts';
import type { StatusKind } from './schemas/statuses.ts';
import type { TerrainRule } from './schemas/terrain.ts';
import type { Tile } from './schemas/tiles.ts';

export function currentTile(direction: Direction): string {
  return `current_${direction}`;
}

/** The rules give paralysis whichever of its numbers its own entry leaves out. */
export function statusesUnder({ statuses }: Catalogues, { combat }: Rules): Catalogue<StatusKind> {
  const fallbacks = new Map<string, Partial<StatusKind>>([
    ['paralysis', { seconds: combat.paralysisTime, speed: combat.paralysisSpeed }],
    ['steady', { seconds: combat.paralysisImmunity }],
  ]);

  return new Catalogue(
    'statuses',
    statuses.all.map((status) =>
      fallbacks.has(status.id) ? { ...fallbacks.get(status.id), ...status } : status,
    ),
  );
}

/** What a biome's terrain says wins over the tile's own entry. */
export function tilesIn({ tiles }: Catalogues, { terrain }: Biome): Catalogue<Tile> {
  if (!terrain) return tiles;

  return new Catalogue(
    'tiles',
    tiles.all.map((tile) => {
      const said = Object.entries(tuningOf(terrain, tile)).filter(([, value]) => value !== undefined);
      return said.length > 0 ? { ...tile, ...Object.fromEntries(said) } : tile;
    }),
  );
}

function tuningOf(terrain: TerrainRule, { id }: Tile): Partial<Tile> {
  if (terrain.rule === 'grass' && id === 'grass') return { seenWithin: terrain.seenWithin };

  if (terrain.rule === 'pools' && id === 'pool') {
    const { speed, noise, conducts, wadedBy } = terrain;
    return { speed, noise, conducts, spares: wadedBy };
  }
  if (terrain.rule === 'charged' && id === 'charged') {
    const { beat, damage, spares } = terrain;
    return { beat, damage, spares };
  }
  if (terrain.rule === 'currents' && terrain.speed) {
    const direction = DIRECTIONS.find((each) => currentTile(each) === id);
    return { flow: direction && { direction, speed: terrain.speed } };
  }
  return {};
}

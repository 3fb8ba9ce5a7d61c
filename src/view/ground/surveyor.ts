import type { Catalogues } from '../../content/content.ts';
import { LAYERS, type Tile } from '../../content/schemas/tiles.ts';
import { cellAt } from '../../core/grid.ts';
import type { KnownMap, Perception, Terrain } from '../../game/perception.ts';
import { colourOf } from '../colours.ts';
import type { Survey } from './ground.ts';
import type { LightSource } from './light-field.ts';

const NO_TILES: readonly Tile[] = [];

/** A cell's tiles as the hero last saw them, from the bottom up. */
export function tilesAt({ tiles }: Catalogues, map: KnownMap, index: number): readonly Tile[] {
  if (!map.ground[index] && !map.cover[index] && !map.air[index]) return NO_TILES;
  return LAYERS.flatMap((layer) => tiles.find(map[layer][index] ?? '') ?? []);
}

/** Turns perceptions into what the ground is painted from, and does so again only for what has changed. */
export class Surveyor {
  private last: Survey | undefined;
  private revision = Number.NaN;
  private visible: readonly number[] = [];
  private fixtures: LightSource[] = [];
  private carriedKey = '';

  survey(content: Catalogues, seen: Perception): Survey {
    const { map } = seen;
    const carried: LightSource[] = [];
    const carriedKey = carried.map(({ x, y }) => `${x} ${y}`).join();
    const known =
      map.revision === this.revision && map.terrain === this.last?.map.terrain ? this.last : undefined;
    if (known && map.visible === this.visible && carriedKey === this.carriedKey) return known;

    const { layout, felt } = known ?? this.chart(content, map);
    const sources = [...this.fixtures, ...carried];

    this.revision = map.revision;
    this.visible = map.visible;
    this.carriedKey = carriedKey;
    this.last = { map, layout, felt, light: { sources, lit: [], dark: [] } };
    return this.last;
  }

  private chart(content: Catalogues, map: KnownMap): Pick<Survey, 'layout' | 'felt'> {
    const { width, height } = map;
    const terrain = map.terrain.slice();
    const felt: (Terrain | undefined)[] = new Array(terrain.length);
    this.fixtures = [];

    for (let index = 0; index < terrain.length; index++) {
      for (const tile of tilesAt(content, map, index)) {
        if (tile.solid && tile.sprite) terrain[index] = 'plain';
        if (tile.terrain === 'litBrazier')
          this.fixtures.push({ ...cellAt(map, index), radius: 3, colour: colourOf('#ffb060') });
      }
      felt[index] = terrain[index];
    }
    return { layout: { width, height, terrain }, felt: { width, height, terrain: felt } };
  }
}

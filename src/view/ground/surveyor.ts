import type { Catalogues } from '../../content/content.ts';
import { LAYERS, type Tile } from '../../content/schemas/tiles.ts';
import { type Cell, withinRadius } from '../../core/cell.ts';
import { cellAt } from '../../core/grid.ts';
import { maskOf } from '../../formats/dtef.ts';
import type { KnownMap, Perception, Terrain } from '../../game/perception.ts';
import { Fog } from '../../world/fog.ts';
import { colourOf } from '../colours.ts';
import type { Survey } from './ground.ts';
import type { LightSource } from './light-field.ts';

const NO_TILES: readonly Tile[] = [];

/** A tile where the hero last saw it. */
export interface LaidTile {
  cell: Cell;
  tile: Tile;
  /** Which of its neighbours have the same tile, as in a tileset. */
  mask: number;
}

/** A cell's tiles as the hero last saw them, from the bottom up. */
function tilesAt({ tiles }: Catalogues, map: KnownMap, index: number): readonly Tile[] {
  if (!map.ground[index] && !map.cover[index] && !map.air[index]) return NO_TILES;
  return LAYERS.flatMap((layer) => tiles.find(map[layer][index] ?? '') ?? []);
}

/** It is painted as wall, and its own picture is a secret that only the lantern shows. */
export function isMasonry({ solid, opaque }: Tile): boolean {
  return solid && opaque;
}

function litByOthers({ map, hero }: Perception): number[] {
  const dark = new Set(map.dark);
  const isInLantern = (index: number) =>
    hero.lantern > 0 && withinRadius(hero, cellAt(map, index), hero.lantern);
  return map.visible.filter((index) => !dark.has(index) && !isInLantern(index));
}

function sourceAt({ x, y }: Cell, { radius, colour }: NonNullable<Tile['light']>): LightSource {
  return { x, y, radius, colour: colourOf(colour) };
}

/** Turns perceptions into what the ground is painted from, and does so again only for what has changed. */
export class Surveyor {
  /** The tiles on explored cells that the tileset does not draw, from back to front. */
  tiles: LaidTile[] = [];

  private last: Survey | undefined;
  private revision = Number.NaN;
  private visible: readonly number[] = [];
  private fixtures: LightSource[] = [];
  private carriedKey = '';

  survey(content: Catalogues, seen: Perception): Survey {
    const { map } = seen;
    const carried = [...seen.enemies, ...seen.allies].flatMap((bearer) =>
      bearer.monster.light ? sourceAt(bearer, bearer.monster.light) : [],
    );
    const carriedKey = carried.map(({ x, y }) => `${x} ${y}`).join();
    const known =
      map.revision === this.revision && map.terrain === this.last?.map.terrain ? this.last : undefined;
    if (known && map.visible === this.visible && carriedKey === this.carriedKey) return known;

    const { layout, felt } = known ?? this.chart(content, map);
    const sources = [...this.fixtures, ...carried];

    this.revision = map.revision;
    this.visible = map.visible;
    this.carriedKey = carriedKey;
    this.last = { map, layout, felt, light: { sources, lit: litByOthers(seen), dark: map.dark } };
    return this.last;
  }

  private chart(content: Catalogues, map: KnownMap): Pick<Survey, 'layout' | 'felt'> {
    const { width, height } = map;
    const terrain = map.terrain.slice();
    const felt: (Terrain | undefined)[] = new Array(terrain.length);
    this.fixtures = [];
    this.tiles = [];

    for (let index = 0; index < terrain.length; index++) {
      for (const tile of tilesAt(content, map, index)) {
        if ((tile.solid || tile.chasm) && !isMasonry(tile)) terrain[index] = 'plain';
        if (map.fog[index] === Fog.UNEXPLORED) continue;

        const cell = cellAt(map, index);
        if (tile.light) this.fixtures.push(sourceAt(cell, tile.light));
        if (tile.terrain || tile.flow) continue;

        const mask = tile.look ? maskOf((dx, dy) => map[tile.layer][index + dy * width + dx] === tile.id) : 0;
        this.tiles.push({ cell, tile, mask });
      }
      const isRock = map.felt[index];
      felt[index] = terrain[index] ?? (isRock === undefined ? undefined : isRock ? 'wall' : 'plain');
    }
    return { layout: { width, height, terrain }, felt: { width, height, terrain: felt } };
  }
}

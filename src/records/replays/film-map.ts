// How a film holds the map. Every layer is filmed alike, whatever it holds.
import type { Size } from '../../core/grid.ts';
import { cellsFrom, stridesFrom } from '../../formats/strides.ts';
import type { KnownMap, MapLayers } from '../../game/perception.ts';
import { Fog } from '../../world/fog.ts';
import { blankLayers, type Layers, type LayerValue } from '../map-layers.ts';
import type { Frame } from './film-schema.ts';

type MapChanges = Pick<Frame, 'sight' | 'dark' | 'explored' | 'tiles'>;

/** Tells what has changed in a map since it was last asked. */
export class MapWriter {
  private readonly layers: Layers;
  private readonly explored: Uint8Array;
  private visible: readonly number[] = [];
  private revision = -1;

  constructor(size: Size) {
    this.layers = blankLayers(size);
    this.explored = new Uint8Array(size.width * size.height);
  }

  changesIn(map: KnownMap, origin: number): MapChanges {
    const changes: MapChanges = {};

    if (map.visible !== this.visible) {
      const inOrder = map.visible.toSorted((a, b) => a - b);
      changes.sight = stridesFrom(origin, inOrder);
      if (map.dark.length > 0)
        changes.dark = stridesFrom(
          origin,
          map.dark.toSorted((a, b) => a - b),
        );
    }
    if (map.revision !== this.revision) {
      const [explored, tiles] = [this.newlyExplored(map), this.changedTiles(map, origin)];
      if (explored.length > 0) changes.explored = stridesFrom(origin, explored);
      if (tiles.length > 0) changes.tiles = tiles;
    }

    this.visible = map.visible;
    this.revision = map.revision;
    return changes;
  }

  private newlyExplored({ fog }: KnownMap): number[] {
    const outOfSight: number[] = [];

    for (let index = 0; index < fog.length; index++) {
      if (fog[index] === Fog.UNEXPLORED || this.explored[index]) continue;

      this.explored[index] = 1;
      if (fog[index] !== Fog.VISIBLE) outOfSight.push(index);
    }
    return outOfSight;
  }

  private changedTiles(map: KnownMap, origin: number): NonNullable<Frame['tiles']> {
    return Object.entries(this.layers).flatMap(([layer, filmed]) => {
      const known = map[layer as keyof MapLayers];
      const cellsByTile = new Map<LayerValue, number[]>();

      for (let index = 0; index < filmed.length; index++) {
        const tile = known[index];
        if (tile === filmed[index]) continue;

        filmed[index] = tile;
        const cells = cellsByTile.get(tile) ?? [];
        cellsByTile.set(tile, cells);
        cells.push(index);
      }
      return [...cellsByTile].map(([tile, cells]) => [layer, tile ?? null, stridesFrom(origin, cells)]);
    });
  }
}

/** Adds changes up into a map. It throws at a cell that is off it. */
export class MapReader {
  private readonly layers: Map<string, LayerValue[]>;
  private readonly known: Size &
    Layers & { fog: Uint8Array; visible: readonly number[]; dark: readonly number[]; revision: number };

  constructor({ width, height }: Size) {
    const layers = blankLayers({ width, height });

    this.layers = new Map(Object.entries(layers));
    this.known = {
      width,
      height,
      ...layers,
      fog: new Uint8Array(width * height),
      visible: [],
      dark: [],
      revision: 0,
    };
  }

  /** The same object throughout, changed in place as a run's is. */
  get map(): KnownMap {
    return this.known as unknown as KnownMap;
  }

  apply({ sight, dark = [], explored = [], tiles = [] }: MapChanges, origin: number): void {
    const { known } = this;
    const cellsOf = (strides: number[]) => this.onMap(cellsFrom(origin, strides));

    for (const [name, tile, strides] of tiles) {
      const layer = this.layers.get(name);
      if (!layer) throw new RangeError(`A map has no layer "${name}".`);

      for (const index of cellsOf(strides)) layer[index] = tile ?? undefined;
      known.revision++;
    }
    for (const index of cellsOf(explored)) this.explore(index);
    if (!sight) return;

    for (const index of known.visible) known.fog[index] = Fog.EXPLORED;
    known.visible = cellsOf(sight);
    known.dark = cellsOf(dark);
    for (const index of known.visible) {
      this.explore(index);
      known.fog[index] = Fog.VISIBLE;
    }
  }

  private explore(index: number): void {
    if (this.known.fog[index] !== Fog.UNEXPLORED) return;

    this.known.fog[index] = Fog.EXPLORED;
    this.known.revision++;
  }

  private onMap(cells: number[]): number[] {
    if (cells.every((index) => index >= 0 && index < this.known.fog.length)) return cells;
    throw new RangeError('A cell of the film is off its map.');
  }
}

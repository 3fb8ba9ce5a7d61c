import type { Catalogue } from '../content/catalogue.ts';
import type { Layer, Tile } from '../content/schemas/tiles.ts';
import type { Cell } from '../core/cell.ts';
import type { Direction } from '../core/direction.ts';
import { FLOOR, type Grid, inBounds, indexOf, type Size, solidGrid, WALL } from '../core/grid.ts';

/** The two grounds that are no entry of any pack, since no floor can do without them. */
export const ROCK = 'wall';
export const PLAIN = 'plain';

/** The id of the tile on each cell of each layer, row by row. Empty text is no tile. */
export type Layers = Record<Layer, string[]>;

/** What a cell is at a glance. A direction is a current that flows that way. */
export type Terrain = 'wall' | 'plain' | NonNullable<Tile['terrain']> | Direction;

const NO_TILES: readonly Tile[] = [];

export function bareLayers({ cells }: Grid): Layers {
  const empty = () => new Array<string>(cells.length).fill('');
  return {
    ground: Array.from(cells, (cell) => (cell === FLOOR ? PLAIN : ROCK)),
    cover: empty(),
    air: empty(),
  };
}

export function emptyTile(layer: Layer): string {
  return layer === 'ground' ? PLAIN : '';
}

/** The entries of a cell's tiles, from the bottom up. An id that no pack has is as good as none. */
export function stackOf(tiles: Catalogue<Tile>, ground: string, cover: string, air: string): readonly Tile[] {
  const isBare = !cover && !air && (ground === PLAIN || ground === ROCK);
  return isBare
    ? NO_TILES
    : [tiles.find(ground), tiles.find(cover), tiles.find(air)].filter((tile) => tile !== undefined);
}

export function terrainOf(ground: string, stack: readonly Tile[]): Terrain {
  let terrain: Terrain = ground === ROCK ? 'wall' : 'plain';

  for (const tile of stack) {
    if (tile.solid || tile.chasm) return 'wall';
    terrain = tile.flow?.direction ?? tile.terrain ?? terrain;
  }
  return terrain;
}

/** A floor's layers, with what follows from them kept at hand. Change the layers only through it. */
export class TileMap {
  /** What nothing solid fills: where skills, noise and fliers go. */
  readonly open: Grid;
  /** What one can see through. */
  readonly clear: Grid;
  readonly terrain: Terrain[];
  /** The radius of each cell that gives light, by index. */
  readonly lights = new Map<number, number>();

  private readonly layers: Layers;
  private readonly tiles: Catalogue<Tile>;
  private readonly stacks: (readonly Tile[])[];
  private readonly counts = new Map<Tile, number>();
  private inUse: readonly Tile[] | undefined;

  constructor({ width, height }: Size, layers: Layers, tiles: Catalogue<Tile>) {
    this.layers = layers;
    this.tiles = tiles;
    this.open = solidGrid(width, height);
    this.clear = solidGrid(width, height);
    this.terrain = new Array<Terrain>(width * height).fill('wall');
    this.stacks = new Array<readonly Tile[]>(width * height).fill(NO_TILES);

    layers.ground.forEach((ground, index) => {
      if (ground !== ROCK) this.refresh(index);
    });
  }

  /** Each kind of tile that is somewhere on the floor, in the packs' order. */
  get present(): readonly Tile[] {
    this.inUse ??= this.tiles.all.filter((tile) => this.counts.get(tile));
    return this.inUse;
  }

  at(cell: Cell): readonly Tile[] {
    return inBounds(this.open, cell.x, cell.y) ? this.atIndex(indexOf(this.open, cell)) : NO_TILES;
  }

  atIndex(index: number): readonly Tile[] {
    return this.stacks[index] ?? NO_TILES;
  }

  set(layer: Layer, index: number, id: string): void {
    this.layers[layer][index] = id;
    this.refresh(index);
  }

  private refresh(index: number): void {
    const ground = this.layers.ground[index] ?? ROCK;
    const stack = stackOf(this.tiles, ground, this.layers.cover[index] ?? '', this.layers.air[index] ?? '');
    const terrain = terrainOf(ground, stack);

    const radius = stack.reduce((widest, tile) => Math.max(widest, tile.light?.radius ?? 0), 0);

    if (radius > 0) this.lights.set(index, radius);
    else this.lights.delete(index);
    this.count(this.atIndex(index), -1);
    this.count(stack, 1);
    this.stacks[index] = stack;
    this.terrain[index] = terrain;
    this.open.cells[index] = ground === ROCK || stack.some((tile) => tile.solid) ? WALL : FLOOR;
    this.clear.cells[index] = ground === ROCK || stack.some((tile) => tile.opaque) ? WALL : FLOOR;
  }

  private count(stack: readonly Tile[], change: number): void {
    for (const tile of stack) {
      this.counts.set(tile, (this.counts.get(tile) ?? 0) + change);
      this.inUse = undefined;
    }
  }
}

import type { Cell } from '../../core/cell.ts';
import { ahead, DIRECTIONS, OFFSETS } from '../../core/direction.ts';
import { cellAt } from '../../core/grid.ts';
import { COLOURS, channelsOf } from '../colours.ts';
import {
  alphaOf,
  type Bitmap,
  blueOf,
  brightnessOf,
  greenOf,
  mixed,
  packed,
  pixelAt,
  pixelOf,
  redOf,
  withAlpha,
} from '../pictures/bitmap.ts';
import { CELL, CELL_AREA, middleOf, type Point } from '../space.ts';
import { blockAt, type Layout, terrainAt, tileChoiceAt } from './layout.ts';
import { pinchesAt, plugged } from './pinches.ts';
import { DITHER, isWallMaterial, Material } from './pixels.ts';
import { type Decal, decalsAt, type Place, type Placement } from './scenery.ts';
import { SOLID_WALL, type Tileset } from './tileset.ts';

/** All that decides how a floor looks, besides its map. */
export interface GroundStyle {
  tileset: Tileset;
  decals: readonly Decal[];
  seed: number;
}

interface Glow extends Point {
  colour: number;
  radius: number;
}

/** How many cells away a change of terrain can alter a cell's picture. */
export const INFLUENCE = 2;

const SHADOW = pixelOf(0x141a30);
const SHADOW_REACH = 4;
const GLOW_BANDS = 4;
const SHINING_BRIGHTNESS = 170;

const CANVASES: Record<Place, (material: number) => boolean> = {
  floor: (material) => material === Material.FLOOR,
  wallTop: (material) => material === Material.WALL_TOP,
  wallFace: isWallMaterial,
  wallFoot: () => true,
};

/** Paints cells before any light falls on them: the tile, the shadows of walls, and decals. */
export class CellPainter {
  private readonly style: GroundStyle;
  private readonly map: Layout;
  private readonly tiles = new Map<number, Bitmap>();
  private readonly placements = new Map<number, Placement[]>();

  /** It remembers what it has looked up, so it is good for one revision of the map. */
  constructor(style: GroundStyle, map: Layout) {
    this.style = style;
    this.map = map;
  }

  overlaysAt({ x, y }: Cell, tick: number): Bitmap[] {
    return this.style.tileset.overlaysAt(tileChoiceAt(this.map, this.style.seed, x, y), tick);
  }

  paint(cell: Cell, overlays: readonly Bitmap[]): Uint32Array {
    const pixels = this.tileAt(cell.x, cell.y).pixels.slice();
    if (terrainAt(this.map, cell.x, cell.y) === 'wall') this.flood(pixels, cell);

    for (const overlay of overlays) {
      overlay.pixels.forEach((pixel, index) => {
        pixels[index] = mixed(pixels[index] ?? 0, pixel, alphaOf(pixel) / 255);
      });
    }

    const nearby = this.placementsNear(cell, 1);
    const standing = nearby.filter(({ decal }) => decal.place === 'wallFoot');
    const flat = nearby.filter(({ decal }) => decal.place !== 'wallFoot');

    for (const placement of flat) paintDecal(pixels, cell, placement);
    this.castShadows(pixels, cell);
    for (const placement of standing) paintDecal(pixels, cell, placement);
    return pixels;
  }

  /** The light of props on each pixel, if any reaches the cell. */
  glowOn(cell: Cell): Uint32Array | undefined {
    const middle = middleOf(cell);
    const glows = this.glowsNear(cell).filter(
      ({ x, y, radius }) => Math.max(Math.abs(x - middle.x), Math.abs(y - middle.y)) < radius + CELL / 2,
    );
    if (glows.length === 0) return undefined;

    const light = new Uint32Array(CELL_AREA);
    for (const glow of glows) addGlow(light, cell, glow);
    return light;
  }

  private glowsNear(cell: Cell): Glow[] {
    return this.placementsNear(cell, INFLUENCE).flatMap(({ decal: { bitmap, glow }, left, top }) => {
      const radius = Math.min(40, 12 + bitmap.width * 2.2);
      return glow === undefined
        ? []
        : [{ x: left + bitmap.width / 2, y: top + bitmap.height * 0.7, colour: glow, radius }];
    });
  }

  /** Where a wall's tile leaves floor showing beside a pool, the pool is mirrored into the gap. */
  private flood(pixels: Uint32Array, cell: Cell): void {
    for (const side of DIRECTIONS) {
      const beside = ahead(cell, side);
      if (terrainAt(this.map, beside.x, beside.y) !== 'pool') continue;

      const pool = this.tileAt(beside.x, beside.y);
      const way = OFFSETS[side];

      pixels.forEach((pixel, index) => {
        const { x, y } = cellAt(pool, index);
        const isNear = (2 * x + 1 - CELL) * way.x + (2 * y + 1 - CELL) * way.y > CELL / 2;
        if (!isNear || alphaOf(pixel) !== Material.FLOOR) return;

        pixels[index] = pixelAt(pool, way.x ? CELL - 1 - x : x, way.y ? CELL - 1 - y : y);
      });
    }
  }

  /** Light comes from the top left, so walls shade the floor below and to the right of them. */
  private castShadows(pixels: Uint32Array, cell: Cell): void {
    const tiles = cellsAround(cell, 1).map(({ x, y }) => this.tileAt(x, y).pixels);
    const side = CELL + SHADOW_REACH + 1;
    const walls = new Uint8Array(side * side);

    for (let y = CELL - SHADOW_REACH, index = 0; y <= 2 * CELL; y++) {
      for (let x = CELL - SHADOW_REACH; x <= 2 * CELL; x++, index++) {
        const tile = tiles[((y / CELL) | 0) * 3 + ((x / CELL) | 0)];
        walls[index] = isWallMaterial(alphaOf(tile?.[(y % CELL) * CELL + (x % CELL)] ?? 0)) ? 1 : 0;
      }
    }

    for (let index = 0; index < CELL_AREA; index++) {
      const here = (Math.floor(index / CELL) + SHADOW_REACH) * side + (index % CELL) + SHADOW_REACH;
      if (walls[here]) continue;

      const isDeep = walls[here - 1] || walls[here - side] || walls[here - 2 * side];
      const isSoft =
        walls[here + 1] || walls[here - 3 * side] || walls[here - 4 * side - 1] || walls[here - side - 3];
      if (isDeep || isSoft) pixels[index] = mixed(pixels[index] ?? 0, SHADOW, isDeep ? 0.58 : 0.3);
    }
  }

  private tileAt(x: number, y: number): Bitmap {
    const tile = this.tiles.get(keyOf(x, y)) ?? this.makeTile(x, y);
    this.tiles.set(keyOf(x, y), tile);
    return tile;
  }

  private makeTile(x: number, y: number): Bitmap {
    const { tileset, seed } = this.style;
    const tile = tileset.tile(tileChoiceAt(this.map, seed, x, y));
    const pinches = pinchesAt(this.map, { x, y });

    return pinches.length > 0 ? plugged(tile, pinches, tileset.tile(SOLID_WALL)) : tile;
  }

  private placementsNear(cell: Cell, reach: number): Placement[] {
    const { decals, seed } = this.style;
    const blocks = (x: number, y: number) => blockAt(this.map, x, y);

    return cellsAround(cell, reach).flatMap(({ x, y }) => {
      const placements = this.placements.get(keyOf(x, y)) ?? decalsAt(decals, seed, blocks, x, y);
      this.placements.set(keyOf(x, y), placements);
      return placements;
    });
  }
}

function keyOf(x: number, y: number): number {
  return y * 0x1000 + x;
}

/** The square of cells round one, row by row, itself included. */
export function cellsAround(cell: Cell, reach: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = cell.y - reach; y <= cell.y + reach; y++) {
    for (let x = cell.x - reach; x <= cell.x + reach; x++) cells.push({ x, y });
  }
  return cells;
}

export function paintDecal(pixels: Uint32Array, cell: Cell, { decal, left, top, flipped }: Placement): void {
  const { bitmap, place, glow } = decal;
  const offsetX = left - cell.x * CELL;
  const offsetY = top - cell.y * CELL;
  const stands = place === 'wallFoot';
  const lastRow = Math.min(CELL, offsetY + bitmap.height + (stands ? 1 : 0));

  for (let y = Math.max(0, offsetY); y < lastRow; y++) {
    for (let x = Math.max(0, offsetX); x < Math.min(CELL, offsetX + bitmap.width); x++) {
      const beneath = pixels[y * CELL + x] ?? 0;
      if (!CANVASES[place](alphaOf(beneath))) continue;

      const pixel = pixelAt(bitmap, flipped ? bitmap.width - 1 - (x - offsetX) : x - offsetX, y - offsetY);
      const painted = mixed(beneath, pixel, alphaOf(pixel) / 255);

      if (alphaOf(pixel) === 0) {
        const isAtBase = stands && y >= offsetY + bitmap.height - 2;
        if (isAtBase) pixels[y * CELL + x] = mixed(beneath, pixelOf(COLOURS.ink), 0.3);
      } else if (glow !== undefined && brightnessOf(pixel) > SHINING_BRIGHTNESS) {
        pixels[y * CELL + x] = withAlpha(painted, Material.SHINING);
      } else {
        pixels[y * CELL + x] = stands ? withAlpha(painted, Material.PROP) : painted;
      }
    }
  }
}

function addGlow(light: Uint32Array, cell: Cell, glow: Glow): void {
  const [red, green, blue] = channelsOf(glow.colour);

  for (let index = 0; index < CELL_AREA; index++) {
    const dx = cell.x * CELL + (index % CELL) - glow.x;
    const dy = cell.y * CELL + Math.floor(index / CELL) - glow.y;
    const nearness = 1 - Math.sqrt(dx * dx + dy * dy) / glow.radius;
    if (nearness <= 0) continue;

    const share =
      Math.floor(nearness * (0.4 + 0.6 * nearness) * GLOW_BANDS + (DITHER[index] ?? 0)) / GLOW_BANDS;
    const before = light[index] ?? 0;
    light[index] = packed(
      redOf(before) + red * share,
      greenOf(before) + green * share,
      blueOf(before) + blue * share,
    );
  }
}

import { joins, maskOf } from '../../formats/dtef.ts';
import { scatter } from '../noise.ts';
import {
  alphaOf,
  brightnessOf,
  CLEAR,
  mixed,
  paintBitmap,
  pixelAt,
  pixelOf,
  withAlpha,
} from '../pictures/bitmap.ts';
import { CELL } from '../space.ts';
import { CLEAREST } from './haze.ts';
import { type Layout, terrainAt } from './layout.ts';
import { isWallMaterial } from './pixels.ts';
import { type Tileset, VARIANTS } from './tileset.ts';

const DEEPEST = pixelOf(0x0b0d1a);
/** How far the outline, and a wall of usual brightness, go toward the colour of memory. */
const OUTLINE = 1.3;
const BODY = 0.56;
const DOT_SPACING = 8;

/** Walls that have been felt but not seen: an outline and a hint of their stone, with only dots for the floor between them. */
export class FeltWalls {
  private readonly floor: Uint32Array;
  private readonly tileset: Tileset;
  private readonly tint: number;
  private readonly tiles = new Map<number, Uint32Array>();

  constructor(tileset: Tileset, tint: number) {
    this.tileset = tileset;
    this.tint = pixelOf(tint);
    this.floor = paintBitmap(CELL, CELL, (x, y) =>
      x % DOT_SPACING === 3 && y % DOT_SPACING === 3 ? mixed(DEEPEST, this.tint, OUTLINE) : CLEAR,
    ).pixels;
  }

  /** A cell's pixels, as strong as `bands` says. */
  paint(layout: Layout, x: number, y: number, bands: Uint8Array | undefined): Uint32Array | undefined {
    if (!bands) return undefined;

    if (terrainAt(layout, x, y) !== 'wall') return faded(this.floor, bands);

    const mask = maskOf((dx, dy) => terrainAt(layout, x + dx, y + dy) === 'wall');
    const variant = Math.floor(scatter(x, y) * VARIANTS);
    const tile = this.tiles.get(mask * VARIANTS + variant) ?? this.trace(mask, variant);
    this.tiles.set(mask * VARIANTS + variant, tile);

    return faded(tile, bands);
  }

  private trace(mask: number, variant: number): Uint32Array {
    const tile = this.tileset.tile({ block: 'wall', mask, variant });
    const usual = this.tileset.brightnessOf('wall');
    const side = (at: number) => (at < 0 ? -1 : at < CELL ? 0 : 1);
    const isWall = (x: number, y: number) =>
      side(x) || side(y) ? joins(mask, side(x), side(y)) : isWallMaterial(alphaOf(pixelAt(tile, x, y)));

    return tile.pixels.map((pixel, index) => {
      const [x, y] = [index % CELL, Math.floor(index / CELL)];
      if (!isWall(x, y)) return CLEAR;

      const isInside = isWall(x - 1, y) && isWall(x + 1, y) && isWall(x, y - 1) && isWall(x, y + 1);
      const body = Math.min(0.9, BODY * Math.sqrt(brightnessOf(pixel) / usual));
      return mixed(DEEPEST, this.tint, isInside ? body : OUTLINE);
    });
  }
}

function faded(tile: Uint32Array, bands: Uint8Array): Uint32Array {
  const pixels = tile.slice();

  for (let index = 0; index < pixels.length; index++) {
    const pixel = pixels[index] ?? CLEAR;
    pixels[index] = withAlpha(pixel, (alphaOf(pixel) * (bands[index] ?? 0)) / CLEAREST);
  }
  return pixels;
}

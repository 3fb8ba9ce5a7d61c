import {
  type Block,
  joins,
  MASKS,
  SHEET_COLUMNS,
  type SheetFile,
  tileIndex,
  tileSizeOf,
  variantTile,
} from '../../formats/dtef.ts';
import {
  alphaOf,
  type Bitmap,
  blueOf,
  brightnessOf,
  mixed,
  paintBitmap,
  pixelAt,
  redOf,
  withAlpha,
} from '../pictures/bitmap.ts';
import { CELL, CELL_AREA } from '../space.ts';
import { Material } from './pixels.ts';

export interface Sheet extends SheetFile {
  bitmap: Bitmap;
}

export interface TileChoice {
  block: Block;
  mask: number;
  variant: number;
}

export const VARIANTS = 3;

/** The row of a wall tile at which its south face begins, if it has one. */
const FACE_TOP = 10;

const NORTH_AND_SOUTH = 17;
const ALL_ROUND = 255;

export const SOLID_WALL: TileChoice = { block: 'wall', mask: ALL_ROUND, variant: 0 };

const BLANK = paintBitmap(CELL, CELL, () => 0);

type Tiles = (Bitmap | undefined)[];

/** One layer of an overlay: frames that loop by themselves. */
type Animation = { ticks: number; tiles: Tiles }[];

/** A sheet's tiles, brought to the size of a cell. Blank ones are left out. */
function cut(sheet: Bitmap): Tiles {
  const size = tileSizeOf(sheet.width, sheet.height);

  return Array.from({ length: SHEET_COLUMNS * (sheet.height / size) }, (_, index) => {
    const left = (index % SHEET_COLUMNS) * size;
    const top = Math.floor(index / SHEET_COLUMNS) * size;
    const tile = paintBitmap(CELL, CELL, (x, y) =>
      pixelAt(sheet, left + Math.floor((x * size) / CELL), top + Math.floor((y * size) / CELL)),
    );
    return tile.pixels.some(alphaOf) ? tile : undefined;
  });
}

function frameAt(animation: Animation, tick: number): Tiles {
  let left = tick % animation.reduce((sum, frame) => sum + frame.ticks, 0);
  const current = animation.find((frame) => {
    left -= frame.ticks;
    return left < 0;
  });
  return current?.tiles ?? [];
}

/** The tiles of a DTEF tileset, with each pixel's material worked out. */
export class Tileset {
  private readonly variants: Tiles[] = [];
  /** By variant, then by layer. */
  private readonly overlays: Animation[][] = [];
  private readonly floorColours = new Set<number>();
  private readonly finished = new Map<number, Bitmap>();

  constructor(sheets: readonly Sheet[]) {
    const inOrder = sheets.toSorted((a, b) => (a.frame?.order ?? 0) - (b.frame?.order ?? 0));

    for (const { variant, frame, bitmap } of inOrder) {
      if (frame) this.animationOf(variant, frame.layer).push({ ticks: frame.ticks, tiles: cut(bitmap) });
      else this.variants[variant] = cut(bitmap);
    }

    for (const mask of MASKS) {
      for (const pixel of this.variants[0]?.[tileIndex('floor', mask)]?.pixels ?? [])
        this.floorColours.add(pixel);
    }
  }

  /** From 0 to 255. */
  brightnessOf(block: Block): number {
    return this.averageOf(block, brightnessOf);
  }

  /** How much blue the floor has for its red. */
  get floorColdness(): number {
    return this.averageOf('floor', blueOf) / Math.max(1, this.averageOf('floor', redOf));
  }

  get isAnimated(): boolean {
    return this.overlays.length > 0;
  }

  tile({ block, mask, variant }: TileChoice): Bitmap {
    const index = tileIndex(block, mask);
    const key = index * VARIANTS + variant;
    const tile =
      this.finished.get(key) ?? this.finish(block, mask, variantTile(this.variants, variant, index));

    this.finished.set(key, tile);
    return tile;
  }

  /** What the animated layers lay over a tile at this moment, from the lowest up. */
  overlaysAt({ block, mask, variant }: TileChoice, tick: number): Bitmap[] {
    const index = tileIndex(block, mask);
    let shown = variant;
    while (shown > 0 && !this.variants[shown]?.[index]) shown--;

    return (this.overlays[shown] ?? []).flatMap((animation) => frameAt(animation, tick)[index] ?? []);
  }

  /** Over the tile that a corridor running north has most of. */
  private averageOf(block: Block, measure: (pixel: number) => number): number {
    const { pixels } = this.tile({ block, mask: NORTH_AND_SOUTH, variant: 0 });
    return pixels.reduce((sum, pixel) => sum + measure(pixel), 0) / CELL_AREA;
  }

  private animationOf(variant: number, layer: number): Animation {
    this.overlays[variant] ??= [];
    this.overlays[variant][layer] ??= [];
    return this.overlays[variant][layer];
  }

  /** A wall or a pool ends where the floor's own colours begin, so any tileset gets shadows and moss that fit. */
  private finish(block: Block, mask: number, tile = BLANK): Bitmap {
    const floor = this.variants[0]?.[tileIndex('floor', ALL_ROUND)] ?? BLANK;
    const hasFace = !joins(mask, 0, 1);

    return paintBitmap(CELL, CELL, (x, y) => {
      const pixel = pixelAt(tile, x, y);
      const colour = mixed(pixelAt(floor, x, y), pixel, alphaOf(pixel) / 255);

      if (block === 'floor' || alphaOf(pixel) === 0 || this.floorColours.has(pixel)) {
        return withAlpha(colour, Material.FLOOR);
      }
      if (block === 'secondary') return withAlpha(colour, Material.SECONDARY);
      return withAlpha(colour, hasFace && y >= FACE_TOP ? Material.WALL_FACE : Material.WALL_TOP);
    });
  }
}

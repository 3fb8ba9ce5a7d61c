import type { Cell } from '../../core/cell.ts';
import type { Bitmap } from '../pictures/bitmap.ts';
import { Texture } from '../pictures/textures.ts';
import { CELL, CELL_AREA } from '../space.ts';
import type { Lamp, Layers, Lighting } from './lighting.ts';

export const CHUNK_CELLS = 6;
export const CHUNK_SIZE = CHUNK_CELLS * CELL;

const BLANK = new Uint32Array(CELL_AREA);

export interface PaintedCell extends Layers {
  overlays: readonly Bitmap[];
}

/** A square of finished ground, which is one texture. It is clear where nothing is explored or felt. */
export class Chunk {
  /** Its top left cell. */
  readonly corner: Cell;
  /** By the cell's index on the map. */
  readonly cells = new Map<number, PaintedCell>();
  readonly texture = new Texture({
    width: CHUNK_SIZE,
    height: CHUNK_SIZE,
    pixels: new Uint32Array(CHUNK_SIZE * CHUNK_SIZE),
  });

  constructor(corner: Cell) {
    this.corner = corner;
  }

  shade(cell: Cell, layers: Layers, lighting: Lighting, lamp: Lamp): void {
    const { pixels } = this.texture.bitmap;
    if (lighting.shade(layers, cell, lamp, pixels, this.startOf(cell), CHUNK_SIZE)) this.texture.revision++;
  }

  /** Puts finished pixels in a cell, or clears it. */
  fill(cell: Cell, pixels: Uint32Array = BLANK): void {
    for (let y = 0; y < CELL; y++) {
      this.texture.bitmap.pixels.set(
        pixels.subarray(y * CELL, (y + 1) * CELL),
        this.startOf(cell) + y * CHUNK_SIZE,
      );
    }
    this.texture.revision++;
  }

  private startOf({ x, y }: Cell): number {
    return ((y - this.corner.y) * CHUNK_SIZE + x - this.corner.x) * CELL;
  }
}

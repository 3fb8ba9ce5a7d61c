import type { Cell } from '../../core/cell.ts';
import type { Bitmap } from '../pictures/bitmap.ts';
import { Texture } from '../pictures/textures.ts';
import { CELL } from '../space.ts';
import type { Lamp, Layers, Lighting } from './lighting.ts';

export const CHUNK_CELLS = 6;
export const CHUNK_SIZE = CHUNK_CELLS * CELL;

export interface PaintedCell extends Layers {
  overlays: readonly Bitmap[];
}

/** A square of finished ground, which is one texture. It is clear where nothing is explored. */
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
    const start = ((cell.y - this.corner.y) * CHUNK_SIZE + cell.x - this.corner.x) * CELL;
    lighting.shade(layers, cell, lamp, this.texture.bitmap.pixels, start, CHUNK_SIZE);
    this.texture.revision++;
  }
}

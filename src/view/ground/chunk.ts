import type { Texture } from 'pixi.js';
import type { Cell } from '../../core/cell.ts';
import type { Bitmap } from '../pictures/bitmap.ts';
import { LiveTexture } from '../pictures/textures.ts';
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

  private readonly pixels = new Uint32Array(CHUNK_SIZE * CHUNK_SIZE);
  private readonly live = new LiveTexture({ width: CHUNK_SIZE, height: CHUNK_SIZE, pixels: this.pixels });
  private hasChanged = false;

  constructor(corner: Cell) {
    this.corner = corner;
  }

  shade(cell: Cell, layers: Layers, lighting: Lighting, lamp: Lamp): void {
    const start = ((cell.y - this.corner.y) * CHUNK_SIZE + cell.x - this.corner.x) * CELL;
    lighting.shade(layers, cell, lamp, this.pixels, start, CHUNK_SIZE);
    this.hasChanged = true;
  }

  /** Its texture, brought up to date. */
  flush(): Texture {
    if (this.hasChanged) this.live.refresh();
    this.hasChanged = false;
    return this.live.texture;
  }

  destroy(): void {
    this.live.texture.destroy(true);
  }
}

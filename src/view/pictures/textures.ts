import type { Size } from '../../core/grid.ts';
import type { Bitmap } from './bitmap.ts';

export function contextOf(
  canvas: HTMLCanvasElement,
  settings: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('This browser gave no 2D canvas to draw on.');
  return context;
}

/** Kept in main memory, where its pixels are cheap to write and outlive a reset of the graphics card. */
export function blankCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return contextOf(canvas, { willReadFrequently: true });
}

export function putBitmap(context: CanvasRenderingContext2D, { pixels, width }: Bitmap): void {
  context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
}

/** A bitmap that can be drawn. The renderer keeps a copy of it, in a form of its own. */
export class Texture {
  readonly bitmap: Bitmap;
  readonly width: number;
  readonly height: number;
  /** Whoever changes the bitmap raises this, and the copy follows. */
  revision = 0;
  /** For a renderer whose copy has to be freed. */
  onDestroy: (() => void) | undefined;

  constructor(bitmap: Bitmap) {
    this.bitmap = bitmap;
    this.width = bitmap.width;
    this.height = bitmap.height;
  }

  destroy(): void {
    this.onDestroy?.();
  }
}

/** Textures that are painted when they are first wanted, and freed together. */
export class TextureCache {
  private readonly textures = new Map<string, Texture>();

  get(key: string, paint: () => Bitmap): Texture {
    const texture = this.textures.get(key) ?? new Texture(paint());
    this.textures.set(key, texture);
    return texture;
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy();
    this.textures.clear();
  }
}

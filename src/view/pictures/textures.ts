import { ImageSource, Texture } from 'pixi.js';
import type { PackFile } from '../../content/content.ts';
import type { Size } from '../../core/grid.ts';
import type { Bitmap } from './bitmap.ts';

/** Kept in main memory, where its pixels are cheap to write and outlive a lost WebGL context. */
function blankCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser gave no 2D canvas to draw on.');
  return context;
}

export async function decode(file: PackFile): Promise<Bitmap> {
  const image = await createImageBitmap(new Blob([new Uint8Array(await file.read())]));
  const { width, height } = image;
  const context = blankCanvas(image);

  context.drawImage(image, 0, 0);
  image.close();
  return { width, height, pixels: new Uint32Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/** A texture that shows a bitmap, and can be told that the bitmap has changed. */
export class LiveTexture {
  readonly texture: Texture;

  private readonly context: CanvasRenderingContext2D;
  private readonly image: ImageData;

  constructor(bitmap: Bitmap) {
    this.context = blankCanvas(bitmap);
    this.image = new ImageData(new Uint8ClampedArray(bitmap.pixels.buffer), bitmap.width);
    this.context.putImageData(this.image, 0, 0);

    const source = new ImageSource({ resource: this.context.canvas, scaleMode: 'nearest' });
    this.texture = new Texture({ source });
  }

  refresh(): void {
    this.context.putImageData(this.image, 0, 0);
    this.texture.source.update();
  }
}

/** Textures that are painted when they are first wanted, and freed together. */
export class TextureCache {
  private readonly textures = new Map<string, Texture>();

  get(key: string, paint: () => Bitmap): Texture {
    const texture = this.textures.get(key) ?? new LiveTexture(paint()).texture;
    this.textures.set(key, texture);
    return texture;
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy(true);
    this.textures.clear();
  }
}

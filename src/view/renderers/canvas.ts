import { COLOURS, channelsOf } from '../colours.ts';
import {
  alphaOf,
  type Bitmap,
  blueOf,
  greenOf,
  packed,
  paintBitmap,
  pixelAt,
  redOf,
} from '../pictures/bitmap.ts';
import { blankCanvas, contextOf, putBitmap, type Texture } from '../pictures/textures.ts';
import type { Renderer, Stroke } from './renderer.ts';

/** Added to a tint, it names the mirror image in that tint. */
const MIRRORED = 0x1000000;

/** A texture in one tint, as something that a canvas can draw. */
interface Copy {
  context: CanvasRenderingContext2D;
  revision?: number;
}

function cssOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

function tinted(bitmap: Bitmap, tint: number): Bitmap {
  if (tint === COLOURS.white) return bitmap;

  const [red, green, blue] = channelsOf(tint);
  const pixels = bitmap.pixels.map((pixel) =>
    packed(
      (redOf(pixel) * red) / 255,
      (greenOf(pixel) * green) / 255,
      (blueOf(pixel) * blue) / 255,
      alphaOf(pixel),
    ),
  );
  return { ...bitmap, pixels };
}

function mirrored(bitmap: Bitmap): Bitmap {
  return paintBitmap(bitmap.width, bitmap.height, (x, y) => pixelAt(bitmap, bitmap.width - 1 - x, y));
}

/** Pixi has a canvas renderer too, but its scene graph took a fifth of each frame's script. */
export class CanvasRenderer implements Renderer {
  readonly name = 'canvas';
  readonly canvas = document.createElement('canvas');

  private readonly context = contextOf(this.canvas, { alpha: false });
  private readonly copies = new WeakMap<Texture, Map<number, Copy>>();
  // Setting any of these on a context costs as much as a stroke, so they are set only when they change.
  private isGlowing = false;
  private alpha = 1;
  private fill: number = COLOURS.unexplored;

  resize(width: number, height: number): void {
    Object.assign(this.canvas, { width, height });
  }

  /** A resize resets all of the context's settings, so each frame makes them anew. */
  begin(): void {
    const { context, canvas } = this;

    this.blend(false);
    context.imageSmoothingEnabled = false;
    context.globalAlpha = 1;
    this.alpha = 1;
    this.fill = COLOURS.unexplored;
    context.fillStyle = cssOf(COLOURS.unexplored);
    context.fillRect(0, 0, canvas.width, canvas.height);
  }

  draw({ texture, x, y, width, height, tint, alpha, glowing }: Stroke): void {
    const { context } = this;
    if (glowing !== this.isGlowing) this.blend(glowing);
    if (alpha !== this.alpha) context.globalAlpha = alpha;
    this.alpha = alpha;

    if (!texture) {
      if (tint !== this.fill) context.fillStyle = cssOf(tint);
      this.fill = tint;
      context.fillRect(x, y, width, height);
    } else if (width > 0) {
      context.drawImage(this.copyOf(texture, tint), x, y, width, height);
    } else {
      context.drawImage(this.copyOf(texture, tint + MIRRORED), x + width, y, -width, height);
    }
  }

  end(): void {
    // Each stroke is on the canvas already.
  }

  destroy(): void {
    this.canvas.remove();
  }

  private blend(isGlowing: boolean): void {
    this.isGlowing = isGlowing;
    this.context.globalCompositeOperation = isGlowing ? 'lighter' : 'source-over';
  }

  private copyOf(texture: Texture, tint: number): HTMLCanvasElement {
    const copy = this.copies.get(texture)?.get(tint) ?? this.addCopy(texture, tint);

    if (copy.revision !== texture.revision) {
      const bitmap = tinted(texture.bitmap, tint % MIRRORED);
      putBitmap(copy.context, tint < MIRRORED ? bitmap : mirrored(bitmap));
      copy.revision = texture.revision;
    }
    return copy.context.canvas;
  }

  private addCopy(texture: Texture, tint: number): Copy {
    const copy = { context: blankCanvas(texture) };
    this.copies.set(texture, (this.copies.get(texture) ?? new Map()).set(tint, copy));
    return copy;
  }
}

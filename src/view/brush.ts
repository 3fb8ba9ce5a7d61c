import { COLOURS } from './colours.ts';
import { Shapes } from './pictures/shapes.ts';
import type { Texture } from './pictures/textures.ts';
import type { Renderer } from './renderers/renderer.ts';
import type { Point } from './space.ts';

export interface Paint {
  tint?: number;
  alpha?: number;
  /** Adds its light to what is beneath. */
  glowing?: boolean;
  flipped?: boolean;
  scale?: number;
}

const PLAIN: Paint = {};

/** Paints a frame from back to front, in pixels of art. It is immediate mode: callers keep no display objects. */
export class Brush {
  readonly shapes = new Shapes();

  private readonly renderer: Renderer;
  private origin: Point = { x: 0, y: 0 };
  private zoom = 1;

  constructor(renderer: Renderer) {
    this.renderer = renderer;
  }

  begin(origin: Point, zoom: number): void {
    this.origin = origin;
    this.zoom = zoom;
    this.renderer.begin();
  }

  end(): void {
    this.renderer.end();
  }

  place(texture: Texture, left: number, top: number, paint = PLAIN): void {
    const scale = paint.scale ?? 1;
    const width = texture.width * scale;
    const height = texture.height * scale;

    if (paint.flipped) this.stroke(texture, left + width, top, -width, height, paint);
    else this.stroke(texture, left, top, width, height, paint);
  }

  /** Places a texture by its middle. */
  stamp(texture: Texture, { x, y }: Point, paint = PLAIN): void {
    const scale = paint.scale ?? 1;
    this.place(texture, x - (texture.width >> 1) * scale, y - (texture.height >> 1) * scale, paint);
  }

  box(left: number, top: number, width: number, height: number, tint: number, alpha = 1): void {
    if (width > 0 && height > 0) this.stroke(undefined, left, top, width, height, { tint, alpha });
  }

  /** A square speck, on the grid of the art's pixels. */
  dot({ x, y }: Point, size: number, tint: number, alpha = 1): void {
    this.box(Math.round(x - size / 2), Math.round(y - size / 2), size, size, tint, alpha);
  }

  private stroke(
    texture: Texture | undefined,
    x: number,
    y: number,
    width: number,
    height: number,
    paint: Paint,
  ): void {
    const { origin, zoom } = this;
    const { tint = COLOURS.white, alpha = 1, glowing = false } = paint;
    if (alpha <= 0) return;

    this.renderer.draw({
      texture,
      x: origin.x + Math.round(x * zoom),
      y: origin.y + Math.round(y * zoom),
      width: width * zoom,
      height: height * zoom,
      tint,
      alpha: Math.min(1, alpha),
      glowing,
    });
  }
}

import { Container, Sprite, Texture } from 'pixi.js';
import { COLOURS } from './colours.ts';
import { Shapes } from './pictures/shapes.ts';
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

/**
 * Paints a frame from back to front, in pixels of art. Sprites are reused from frame to frame, so
 * nothing that draws has any to keep or tidy away.
 */
export class Brush {
  readonly layer = new Container();
  readonly shapes = new Shapes();

  private readonly sprites: Sprite[] = [];
  private used = 0;
  private zoom = 1;

  begin(origin: Point, zoom: number): void {
    this.layer.position.set(origin.x, origin.y);
    this.zoom = zoom;
    this.used = 0;
  }

  end(): void {
    for (const sprite of this.sprites.slice(this.used)) {
      sprite.visible = false;
      sprite.texture = Texture.EMPTY;
    }
  }

  /** Frees its shapes, and lets go of every other texture so that those can be freed too. */
  clear(): void {
    this.used = 0;
    this.end();
    this.shapes.destroy();
  }

  place(texture: Texture, left: number, top: number, paint = PLAIN): void {
    const scale = paint.scale ?? 1;
    const sprite = this.next(texture, paint.flipped ? left + texture.width * scale : left, top, paint);
    sprite.scale.set((paint.flipped ? -scale : scale) * this.zoom, scale * this.zoom);
  }

  /** Places a texture by its middle. */
  stamp(texture: Texture, { x, y }: Point, paint = PLAIN): void {
    const scale = paint.scale ?? 1;
    this.place(texture, x - (texture.width >> 1) * scale, y - (texture.height >> 1) * scale, paint);
  }

  box(left: number, top: number, width: number, height: number, tint: number, alpha = 1): void {
    if (width <= 0 || height <= 0) return;
    this.next(this.shapes.pixel, left, top, { tint, alpha }).scale.set(width * this.zoom, height * this.zoom);
  }

  /** A square speck, on the grid of the art's pixels. */
  dot({ x, y }: Point, size: number, tint: number, alpha = 1): void {
    this.box(Math.round(x - size / 2), Math.round(y - size / 2), size, size, tint, alpha);
  }

  destroy(): void {
    this.layer.destroy({ children: true });
    this.shapes.destroy();
  }

  private next(texture: Texture, x: number, y: number, paint: Paint): Sprite {
    this.sprites[this.used] ??= this.layer.addChild(new Sprite());
    const sprite = this.sprites[this.used++] as Sprite;
    const tint = paint.tint ?? COLOURS.white;

    sprite.visible = true;
    sprite.texture = texture;
    // Pixi parses a tint each time that it is set.
    if (sprite.tint !== tint) sprite.tint = tint;
    sprite.alpha = paint.alpha ?? 1;
    sprite.blendMode = paint.glowing ? 'add' : 'normal';
    sprite.position.set(Math.round(x * this.zoom), Math.round(y * this.zoom));
    return sprite;
  }
}

import type { Texture } from '../pictures/textures.ts';

/** One picture or box of a frame, in pixels of the screen. */
export interface Stroke {
  /** Without one, it is a box of its tint. */
  texture: Texture | undefined;
  x: number;
  y: number;
  /** A negative width mirrors the picture, which then lies to the left of `x`. */
  width: number;
  height: number;
  tint: number;
  alpha: number;
  glowing: boolean;
}

/** Puts strokes on a canvas, each over those before it. */
export interface Renderer {
  readonly name: 'canvas' | 'webgl';
  readonly canvas: HTMLCanvasElement;
  resize(width: number, height: number): void;
  begin(): void;
  draw(stroke: Stroke): void;
  end(): void;
  destroy(): void;
}

import type { Size } from '../../core/grid.ts';
import { channelsOf } from '../colours.ts';

/** Pixels row by row, each a word whose bytes are red, green, blue and alpha from the lowest up. */
export interface Bitmap extends Size {
  readonly pixels: Uint32Array<ArrayBuffer>;
}

export const CLEAR = 0;
const OPAQUE = 255;

export function packed(red: number, green: number, blue: number, alpha = OPAQUE): number {
  return (
    (Math.min(255, red) | (Math.min(255, green) << 8) | (Math.min(255, blue) << 16) | (alpha << 24)) >>> 0
  );
}

export function pixelOf(colour: number, opacity = 1): number {
  return packed(...channelsOf(colour), Math.round(opacity * OPAQUE));
}

export const redOf = (pixel: number) => pixel & 0xff;
export const greenOf = (pixel: number) => (pixel >>> 8) & 0xff;
export const blueOf = (pixel: number) => (pixel >>> 16) & 0xff;
export const alphaOf = (pixel: number) => pixel >>> 24;

/** From 0 to 255. */
export function brightnessOf(pixel: number): number {
  return (77 * redOf(pixel) + 151 * greenOf(pixel) + 28 * blueOf(pixel)) >> 8;
}

export function withAlpha(pixel: number, alpha: number): number {
  return ((pixel & 0xffffff) | (alpha << 24)) >>> 0;
}

/** `from` at an amount of 0, the colour of `to` at 1. It keeps the alpha of `from`. */
export function mixed(from: number, to: number, amount: number): number {
  return packed(
    redOf(from) + (redOf(to) - redOf(from)) * amount,
    greenOf(from) + (greenOf(to) - greenOf(from)) * amount,
    blueOf(from) + (blueOf(to) - blueOf(from)) * amount,
    alphaOf(from),
  );
}

/** The colour of `top`, laid with some opacity over a pixel that may itself be partly clear. */
export function over(beneath: number, top: number, opacity: number): number {
  const alpha = opacity * OPAQUE + (1 - opacity) * alphaOf(beneath);
  return withAlpha(mixed(beneath, top, (opacity * OPAQUE) / alpha), Math.round(alpha));
}

export function paintBitmap(width: number, height: number, paint: (x: number, y: number) => number): Bitmap {
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[y * width + x] = paint(x, y);
  }
  return { width, height, pixels };
}

/** Clear beyond the edges. */
export function pixelAt({ width, height, pixels }: Bitmap, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? (pixels[y * width + x] ?? CLEAR) : CLEAR;
}

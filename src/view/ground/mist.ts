import type { Brush } from '../brush.ts';
import { COLOURS } from '../colours.ts';
import { scatter, smoothNoise } from '../noise.ts';
import { mixed, paintBitmap, pixelOf } from '../pictures/bitmap.ts';
import { Texture } from '../pictures/textures.ts';
import { type Bounds, CELL } from '../space.ts';
import { DITHER } from './pixels.ts';

/** One tile, in pixels of art. It joins up with itself on every side. */
const WIDTH = 16 * CELL;
const HEIGHT = 12 * CELL;

/** Wider than they are tall, so that the mist lies in banks. */
const BILLOWS = [
  { columns: 3, rows: 5, weight: 0.55 },
  { columns: 8, rows: 12, weight: 0.3 },
  { columns: 20, rows: 26, weight: 0.15 },
];

/** How far each band goes from the dark toward the colour of memory. The thickest must not pass for explored ground. */
const BANDS = [0, 0.08, 0.16, 0.25, 0.34];
const THINNEST = 0.3;
const THICKEST = 0.78;

const MS_A_PIXEL = 420;

function thicknessAt(x: number, y: number): number {
  let thickness = 0;

  for (const { columns, rows, weight } of BILLOWS) {
    const valueAt = (column: number, row: number) => scatter(column % columns, row % rows, columns);
    thickness += weight * smoothNoise((x / WIDTH) * columns, (y / HEIGHT) * rows, valueAt);
  }
  return thickness;
}

function bandAt(x: number, y: number): number {
  const level = ((thicknessAt(x, y) - THINNEST) / (THICKEST - THINNEST)) * (BANDS.length - 1);
  const dither = DITHER[(y % CELL) * CELL + (x % CELL)] ?? 0;
  return Math.min(BANDS.length - 1, Math.max(0, Math.floor(level + dither)));
}

/** Every floor has the same shapes in its own colour, so they are worked out once. */
let bands: Uint32Array | undefined;

/** What drifts beneath the ground, and shows wherever nothing has been explored. It tells nothing of the maze. */
export class Mist {
  private readonly texture: Texture;

  constructor(colour: number) {
    bands ??= paintBitmap(WIDTH, HEIGHT, bandAt).pixels;

    const shades = BANDS.map((amount) => mixed(pixelOf(COLOURS.unexplored), pixelOf(colour), amount));
    const pixels = bands.map((band) => shades[band] ?? 0);
    this.texture = new Texture({ width: WIDTH, height: HEIGHT, pixels });
  }

  draw(brush: Brush, { left, top, right, bottom }: Bounds, ambientMs: number): void {
    const drift = Math.floor(ambientMs / MS_A_PIXEL);
    const firstX = Math.floor((left - drift) / WIDTH) * WIDTH + drift;

    for (let y = Math.floor(top / HEIGHT) * HEIGHT; y < bottom; y += HEIGHT) {
      for (let x = firstX; x < right; x += WIDTH) brush.place(this.texture, x, y);
    }
  }

  destroy(): void {
    this.texture.destroy();
  }
}

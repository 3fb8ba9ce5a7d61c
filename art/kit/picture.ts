import { type Colour, mix } from './colour.ts';

const CHANNELS = 4;
const OPAQUE = 255;

/** A rectangle of pixels, clear at first. Painting outside it does nothing, and fractions round down. */
export class Picture {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, row by row, as a PNG holds them. */
  readonly bytes: Uint8Array;

  constructor(width: number, height: number, background?: Colour) {
    this.width = width;
    this.height = height;
    this.bytes = new Uint8Array(width * height * CHANNELS);

    if (background) this.fill(0, 0, width, height, background);
  }

  /** Nothing where the picture is clear, or beyond its edges. */
  get(x: number, y: number): Colour | undefined {
    if (this.opacityAt(x, y) === 0) return undefined;

    const offset = this.offsetOf(x, y);
    return [this.bytes[offset] ?? 0, this.bytes[offset + 1] ?? 0, this.bytes[offset + 2] ?? 0];
  }

  /** From 0 for clear to 1 for solid. */
  opacityAt(x: number, y: number): number {
    return this.contains(x, y) ? (this.bytes[this.offsetOf(x, y) + 3] ?? 0) / OPAQUE : 0;
  }

  /** Paints over what is there. Paint that is less than opaque lets it show through. */
  set(x: number, y: number, colour: Colour, opacity = 1): void {
    if (!this.contains(x, y) || opacity <= 0) return;

    const cover = opacity + this.opacityAt(x, y) * (1 - opacity);
    const blended = mix(this.get(x, y) ?? colour, colour, opacity / cover);
    this.bytes.set([...blended, Math.round(cover * OPAQUE)], this.offsetOf(x, y));
  }

  erase(x: number, y: number): void {
    if (this.contains(x, y)) this.bytes.set([0, 0, 0, 0], this.offsetOf(x, y));
  }

  fill(left: number, top: number, width: number, height: number, colour: Colour, opacity = 1): void {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.set(left + x, top + y, colour, opacity);
    }
  }

  /** Visits every pixel, clear ones too, row by row. */
  forEach(visit: (x: number, y: number, colour: Colour | undefined) => void): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) visit(x, y, this.get(x, y));
    }
  }

  /** Paints another picture over this one, enlarged `zoom` times. */
  draw(source: Picture, left: number, top: number, zoom = 1): void {
    source.forEach((x, y, colour) => {
      if (colour) this.fill(left + x * zoom, top + y * zoom, zoom, zoom, colour, source.opacityAt(x, y));
    });
  }

  /** A copy with left and right swapped. */
  flipped(): Picture {
    const copy = new Picture(this.width, this.height);
    this.forEach((x, y, colour) => {
      if (colour) copy.set(this.width - 1 - x, y, colour, this.opacityAt(x, y));
    });
    return copy;
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private offsetOf(x: number, y: number): number {
    return (Math.floor(y) * this.width + Math.floor(x)) * CHANNELS;
  }
}

import type { Cell } from '../../core/cell.ts';
import { inBounds } from '../../core/grid.ts';
import { channelsOf } from '../colours.ts';
import { blend } from '../noise.ts';
import { blueOf, greenOf, packed, redOf } from '../pictures/bitmap.ts';
import { CELL, CELL_AREA } from '../space.ts';
import { type Layout, terrainAt } from './layout.ts';
import { DITHER } from './pixels.ts';

/** A lamp, a fire or a torch. Its radius is in cells. */
export interface LightSource extends Cell {
  radius: number;
  colour: number;
}

/** A lit cell is at least this bright, so that the edge of the light is a step and not a slope. */
const FAINTEST = 0.56;
const PALING = 0.14;
const BANDS = 9;
const UNSEEN_SOURCE = packed(255 * FAINTEST, 205 * FAINTEST, 140 * FAINTEST, 0);

/** A wall's middle takes this much of the light on the floor beside it. */
const ON_WALLS = 0.7;
const BORROWERS = [
  [4, 0, 1, 2, 3, 5, 6, 7, 8],
  [1, 0, 2],
  [3, 0, 6],
  [5, 2, 8],
  [7, 6, 8],
] as const;
const HALF = CELL / 2;

/** The colour of the light on each cell, from everything but the hero's lantern. */
export class LightField {
  private colours: Uint32Array;
  private readonly sums: Float32Array;
  private readonly lattice = new Float32Array(9 * 3);

  constructor(area: number) {
    this.colours = new Uint32Array(area);
    this.sums = new Float32Array(area * 3);
  }

  /**
   * Gives the cells whose light has changed. Sources give the colours, but the rules have the last word on what is in
   * sight: `dark` cells get no light, and `lit` ones get some even if its source is round a corner.
   */
  update(layout: Layout, sources: readonly LightSource[], lit: Iterable<number>, dark: Iterable<number>) {
    const { sums } = this;
    const colours = new Uint32Array(this.colours.length);

    sums.fill(0);
    for (const source of sources) this.add(layout, source);
    for (let index = 0; index < colours.length; index++) {
      const red = sums[index * 3] ?? 0;
      const green = sums[index * 3 + 1] ?? 0;
      const blue = sums[index * 3 + 2] ?? 0;
      const sum = Math.max(red, green, blue);
      if (sum === 0) continue;

      // Coarse steps keep one flame more or less in a blaze from repainting the room.
      const scale = (blend(FAINTEST, 1, Math.round(Math.min(1, sum / 255) * 6) / 6) * 255) / sum;
      colours[index] = packed(red * scale + 0.5, green * scale + 0.5, blue * scale + 0.5, 0) & 0xf8f8f8;
    }
    for (const index of lit) colours[index] ||= UNSEEN_SOURCE;
    for (const index of dark) colours[index] = 0;

    const changed: number[] = [];
    for (let index = 0; index < colours.length; index++) {
      if (colours[index] !== this.colours[index]) changed.push(index);
    }
    this.colours = colours;
    return changed;
  }

  /** The light on each pixel of a cell, in bands, if any reaches it. */
  castOn(layout: Layout, cell: Cell): Uint32Array | undefined {
    if (!this.fillLattice(layout, cell)) return undefined;

    const { lattice } = this;
    const cast = new Uint32Array(CELL_AREA);
    const row = new Float32Array(9);

    for (let y = 0, index = 0; y < CELL; y++) {
      const above = y < HALF ? 0 : 9;
      for (let at = 0; at < 9; at++) {
        row[at] = blend(lattice[above + at] ?? 0, lattice[above + 9 + at] ?? 0, ((y % HALF) + 0.5) / HALF);
      }

      for (let x = 0; x < CELL; x++, index++) {
        const left = x < HALF ? 0 : 3;
        const across = ((x % HALF) + 0.5) / HALF;
        const red = blend(row[left] ?? 0, row[left + 3] ?? 0, across);
        const green = blend(row[left + 1] ?? 0, row[left + 4] ?? 0, across);
        const blue = blend(row[left + 2] ?? 0, row[left + 5] ?? 0, across);
        const level = Math.max(red, green, blue) / 255;
        const band = Math.floor(level * BANDS + (DITHER[index] ?? 0)) / BANDS;
        if (band < FAINTEST / 2) continue;

        const scale = Math.max(band, FAINTEST * 0.9) / level;
        cast[index] = packed(red * scale, green * scale, blue * scale, 0);
      }
    }
    return cast;
  }

  /** Each corner, side and middle of a cell takes the mean of the floor that touches it, so no light leaks through walls. */
  private fillLattice(layout: Layout, { x, y }: Cell): boolean {
    const { lattice } = this;
    lattice.fill(0);

    for (let point = 0; point < 9; point++) {
      const dx = (point % 3) - 1;
      const dy = Math.floor(point / 3) - 1;
      let [red, green, blue, floors] = [0, 0, 0, 0];

      for (let corner = 0; corner < 4; corner++) {
        const column = x + (corner & 1) * dx;
        const row = y + (corner >> 1) * dy;
        if (terrainAt(layout, column, row) === 'wall') continue;

        const colour = this.colours[row * layout.width + column] ?? 0;
        red += redOf(colour);
        green += greenOf(colour);
        blue += blueOf(colour);
        floors++;
      }
      if (floors > 0) lattice.set([red / floors, green / floors, blue / floors], point * 3);
    }
    if (terrainAt(layout, x, y) === 'wall') this.lightWall();
    return lattice.some((level) => level > 0);
  }

  /** Points that touch no floor borrow from those beside them. */
  private lightWall(): void {
    const { lattice } = this;

    for (const [point, ...beside] of BORROWERS) {
      for (let channel = 0; channel < 3; channel++) {
        const lent = Math.max(...beside.map((other) => lattice[other * 3 + channel] ?? 0));
        lattice[point * 3 + channel] ||= lent * ON_WALLS;
      }
    }
  }

  private add(layout: Layout, source: LightSource): void {
    const { radius } = source;
    // Paler than its source, or the edge of a fire's light would be as red as a mark.
    const [red = 0, green = 0, blue = 0] = channelsOf(source.colour).map((level) =>
      blend(level, 255, PALING),
    );
    const reach = Math.floor(radius);

    for (let y = source.y - reach; y <= source.y + reach; y++) {
      for (let x = source.x - reach; x <= source.x + reach; x++) {
        const squared = (x - source.x) ** 2 + (y - source.y) ** 2;
        if (squared > radius * radius + radius || !inBounds(layout, x, y)) continue;
        if (!isClearBetween(layout, source, x, y)) continue;

        const share = 1 - Math.sqrt(squared) / (radius + 1);
        const at = (y * layout.width + x) * 3;
        this.sums[at] = (this.sums[at] ?? 0) + red * share;
        this.sums[at + 1] = (this.sums[at + 1] ?? 0) + green * share;
        this.sums[at + 2] = (this.sums[at + 2] ?? 0) + blue * share;
      }
    }
  }
}

/** Near enough for a colour. Which cells are lit is the rules' affair. */
function isClearBetween(layout: Layout, from: Cell, x: number, y: number): boolean {
  const steps = Math.max(Math.abs(x - from.x), Math.abs(y - from.y));

  for (let step = 1; step <= steps; step++) {
    const column = Math.round(blend(from.x, x, step / steps));
    if (terrainAt(layout, column, Math.round(blend(from.y, y, step / steps))) === 'wall') return false;
  }
  return true;
}

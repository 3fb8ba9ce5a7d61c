import { joins } from '../../src/formats/dtef.ts';
import { scatter, smoothNoise } from '../../src/view/noise.ts';
import type { Colour } from '../kit/colour.ts';
import type { Palette } from './palettes.ts';

export const TILE = 24;

/** How far down a wall's south face runs, inside the wall's own cell. */
export const FACE = 12;

export interface Stone {
  /** From 0 to 1, the same all over one stone. */
  id: number;
  /** From the stone's middle to the pixel. */
  dx: number;
  dy: number;
}

/** How far a stone strays from its place, as a share of its size. */
const JITTER = 0.8;

/** Works out each pixel once. Shading a pixel looks at many of its neighbours. */
export function remembered<T>(valueAt: (x: number, y: number) => T): (x: number, y: number) => T {
  const known: T[] = new Array(9 * TILE * TILE);

  return (x, y) => {
    const index = (y + TILE) * 3 * TILE + x + TILE;
    known[index] ??= valueAt(x, y);
    return known[index];
  };
}

function wrapped(position: number): number {
  return ((position % TILE) + TILE) % TILE;
}

/**
 * The chance in one tile. Whatever lies near a border is the same in every tile, so that any two join;
 * whatever lies inside belongs to this tile alone, so that a long wall does not repeat.
 */
export class Tile {
  readonly mask: number;
  private readonly seed: number;

  constructor(mask: number, variant: number) {
    this.mask = mask;
    this.seed = 1 + mask * 3 + variant;
  }

  joins(dx: number, dy: number): boolean {
    return joins(this.mask, dx, dy);
  }

  /** From 0 to 1, for something at a point that reaches `reach` pixels from it. */
  chance(x: number, y: number, salt: number, reach = 0): number {
    const isOwn = Math.min(x, y, TILE - x, TILE - y) > reach;
    return scatter(wrapped(x), wrapped(y), salt + (isOwn ? this.seed * 101 : 0));
  }

  /** Rolling noise from 0 to 1, with humps `size` pixels apart. */
  noise(x: number, y: number, size: number, salt: number): number {
    return smoothNoise(x / size, y / size, (column, row) => this.chance(column * size, row * size, salt));
  }

  /** Like `noise`, along one of the tile's borders. Only its ends are shared. */
  ripple(along: number, size: number, salt: number): number {
    return smoothNoise(along / size, 0, (column) => this.chance(column * size, TILE / 2, salt));
  }

  /** The stone that a pixel belongs to, in crazy paving of stones about this wide and high. */
  stone(x: number, y: number, width: number, height: number, salt: number): Stone {
    const nearest = { id: 0, dx: 0, dy: 0 };
    let least = Number.POSITIVE_INFINITY;

    for (let row = Math.floor(y / height); row <= Math.floor(y / height) + 1; row++) {
      for (let column = Math.floor(x / width); column <= Math.floor(x / width) + 1; column++) {
        const homeX = column * width;
        const homeY = row * height;
        const dx = x - homeX - (this.chance(homeX, homeY, salt) - 0.5) * JITTER * width;
        const dy = y - homeY - (this.chance(homeX, homeY, salt + 1) - 0.5) * JITTER * height;
        const distance = (dx / width) ** 2 + (dy / height) ** 2;
        if (distance >= least) continue;

        least = distance;
        nearest.id = this.chance(homeX, homeY, salt + 2);
        nearest.dx = dx;
        nearest.dy = dy;
      }
    }
    return nearest;
  }

  /** The brick that a pixel belongs to, in courses that each start half a brick along. */
  brick(x: number, y: number, width: number, height: number, salt: number): Stone {
    const row = Math.floor(y / height);
    const shift = (row & 1) * (width / 2);
    const middleX = (Math.floor((x + shift) / width) + 0.5) * width - shift;
    const middleY = (row + 0.5) * height;
    return { id: this.chance(middleX, middleY, salt), dx: x - middleX, dy: y - middleY };
  }
}

/** The colour of each pixel of one tile, or nothing where the floor shows. */
export type Brush = (x: number, y: number) => Colour | undefined;

export type Painter = (tile: Tile, palette: Palette) => Brush;

export interface Joints extends Stone {
  /** The pixel is in the gap below or to the right of its stone. */
  isGap: boolean;
  /** The pixel is on the stone's upper or left rim, which catches the light. */
  isTopRim: boolean;
  isLeftRim: boolean;
}

export function jointsOf(pattern: (x: number, y: number) => Stone): (x: number, y: number) => Joints {
  const stoneAt = remembered(pattern);

  return (x, y) => {
    const { id, dx, dy } = stoneAt(x, y);
    return {
      id,
      dx,
      dy,
      isGap: id !== stoneAt(x + 1, y).id || id !== stoneAt(x, y + 1).id,
      isTopRim: id !== stoneAt(x, y - 1).id,
      isLeftRim: id !== stoneAt(x - 1, y).id,
    };
  };
}

import type { Cell } from '../../core/cell.ts';
import { inBounds, type Size } from '../../core/grid.ts';
import { blend, scatter, smoothStep } from '../noise.ts';
import { CELL, CELL_AREA } from '../space.ts';
import { DITHER } from './pixels.ts';

/** A haze is this clear at its clearest. */
export const CLEAREST = 4;

const NEARLY_CLEAR = 0.999;

/** Haze is worked out on a lattice of points this far apart, and blended between them. */
const SPACING = 4;
const POINTS = CELL / SPACING + 1;

/** For each of the nine cells round a cell, how much it clears each point of that cell's lattice. */
export type Spill = readonly Float32Array[];

/** Whole up to `near` pixels from a cell, and gone at `far`. It carries `rise` farther up a wall's face. */
export function spillOf(near: number, far: number, rise = 0): Spill {
  return Array.from({ length: 9 }, (_, neighbour) => {
    const left = ((neighbour % 3) - 1) * CELL;
    const top = (Math.floor(neighbour / 3) - 1) * CELL;

    return Float32Array.from({ length: POINTS * POINTS }, (_, point) => {
      const x = (point % POINTS) * SPACING;
      const y = Math.floor(point / POINTS) * SPACING;
      const across = Math.max(left - x, 0, x - left - CELL);
      const down = Math.max(top - (top > 0 ? rise : 0) - y, 0, y - top - CELL);
      return 1 - smoothStep(near, far, Math.hypot(across, down));
    });
  });
}

/**
 * One kind of fog. Only floor cells clear it, and they spill onto their neighbours, so a wall shows
 * only on the side from which it was seen. It clears and closes over a moment, not at once.
 */
export class Haze {
  private readonly size: Size;
  private readonly fadeMs: number;
  private readonly levels: Float32Array;
  private readonly targets: Uint8Array;
  private readonly changing = new Set<number>();
  private readonly lattice = new Float32Array(POINTS * POINTS);

  constructor(size: Size, fadeMs: number) {
    this.size = { width: size.width, height: size.height };
    this.fadeMs = fadeMs;
    this.levels = new Float32Array(size.width * size.height);
    this.targets = new Uint8Array(size.width * size.height);
  }

  aim(index: number, isClear: boolean): void {
    if (this.targets[index] === Number(isClear)) return;
    this.targets[index] = Number(isClear);
    this.changing.add(index);
  }

  /** Moves on in time, and gives the cells that changed. */
  advance(elapsedMs: number): number[] {
    const changed = [...this.changing];

    for (const index of changed) {
      const level = this.levels[index] ?? 0;
      const step = elapsedMs / this.fadeMs;
      this.levels[index] = this.targets[index] ? Math.min(1, level + step) : Math.max(0, level - step);
      if (this.levels[index] === this.targets[index]) this.changing.delete(index);
    }
    return changed;
  }

  /** From 0 for hidden to 1 for clear. */
  levelAt(x: number, y: number): number {
    return inBounds(this.size, x, y) ? (this.levels[y * this.size.width + x] ?? 0) : 0;
  }

  /** For each pixel of a cell, a band from 0 to `CLEAREST`. Nothing if the whole cell is hidden. */
  bandsOf(cell: Cell, spill: Spill, reused?: Uint8Array): Uint8Array | undefined {
    const { lattice } = this;
    lattice.fill(0);

    spill.forEach((shares, neighbour) => {
      const level = this.levelAt(cell.x + (neighbour % 3) - 1, cell.y + Math.floor(neighbour / 3) - 1);
      for (let point = 0; level > 0 && point < lattice.length; point++) {
        // Spills add up, which rounds off the steps of a slanting edge and softens a lone hidden cell.
        lattice[point] = blend(lattice[point] ?? 0, 1, level * (shares[point] ?? 0));
      }
    });
    if (lattice.every((level) => level === 0)) return undefined;

    const bands = reused ?? new Uint8Array(CELL_AREA);
    if (lattice.every((level) => level > NEARLY_CLEAR)) return bands.fill(CLEAREST);

    this.roughen(cell);
    return this.spread(bands);
  }

  /** Makes the edge of the fog billow, instead of following the grid. */
  private roughen(cell: Cell): void {
    for (let point = 0; point < this.lattice.length; point++) {
      const level = this.lattice[point] ?? 0;
      const column = cell.x * (POINTS - 1) + (point % POINTS);
      const row = cell.y * (POINTS - 1) + Math.floor(point / POINTS);
      this.lattice[point] = level + (scatter(column >> 1, row >> 1) - 0.5) * level * (1 - level) * 1.2;
    }
  }

  private spread(bands: Uint8Array): Uint8Array {
    const { lattice } = this;

    for (let y = 0, index = 0; y < CELL; y++) {
      const down = ((y % SPACING) + 0.5) / SPACING;
      let point = Math.floor(y / SPACING) * POINTS;
      let from = blend(lattice[point] ?? 0, lattice[point + POINTS] ?? 0, down);

      for (let column = 1; column < POINTS; column++) {
        point++;
        const to = blend(lattice[point] ?? 0, lattice[point + POINTS] ?? 0, down);
        for (let step = 0.5; step < SPACING; step++, index++) {
          bands[index] = blend(from, to, step / SPACING) * CLEAREST + (DITHER[index] ?? 0);
        }
        from = to;
      }
    }
    return bands;
  }
}

import { blend } from '../../src/view/noise.ts';
import { FACE, remembered, TILE, type Tile } from './tile.ts';

export interface Edge {
  /** The radius of an outer corner. */
  rounding: number;
  /** The least and the most that the edge falls short of the cell's border. */
  inset: readonly [least: number, most: number];
  /** The length of its bumps. */
  bumps: number;
}

const FAR = 99;

/** How many pixels inside a patch of terrain a point lies. Negative outside it. */
export function depthsOf(tile: Tile, edge: Edge): (x: number, y: number) => number {
  return remembered((x, y) => depthAt(tile, edge, x, y));
}

function depthAt(tile: Tile, edge: Edge, x: number, y: number): number {
  const sideX = x < TILE / 2 ? -1 : 1;
  const sideY = y < TILE / 2 ? -1 : 1;
  const toSide = sideX < 0 ? x + 0.5 : TILE - x - 0.5;
  const toEnd = sideY < 0 ? y + 0.5 : TILE - y - 0.5;
  const sideInset = blend(...edge.inset, tile.ripple(y + 0.5, edge.bumps, 10 + sideX));
  const endInset = blend(...edge.inset, tile.ripple(x + 0.5, edge.bumps, 20 + sideY));
  const across = tile.joins(sideX, 0) ? FAR : toSide - sideInset;
  const down = tile.joins(0, sideY) ? FAR : toEnd - endInset;

  if (across === FAR && down === FAR && !tile.joins(sideX, sideY)) {
    // An inner corner turns from the inset of one neighbour's edge to that of the other's.
    const [wide, high] = [Math.max(0, toSide), Math.max(0, toEnd)];
    return Math.hypot(wide, high) - (sideInset * wide + endInset * high) / (wide + high || 1);
  }
  if (Math.max(across, down) >= edge.rounding) return Math.min(across, down);
  return edge.rounding - Math.hypot(edge.rounding - across, edge.rounding - down);
}

/** A wall tile, divided into its top, its south face and the floor that shows round them. */
export class WallShape {
  readonly tile: Tile;
  private readonly depthAt: (x: number, y: number) => number;
  private readonly footAt = remembered((x) => this.footOf(x));

  constructor(tile: Tile, edge: Edge) {
    this.tile = tile;
    this.depthAt = depthsOf(tile, edge);
  }

  isSolid(x: number, y: number): boolean {
    return this.depthAt(x, y) > 0;
  }

  /** 1 on the lowest row of the face, and more further up. */
  heightAt(x: number, y: number): number {
    return this.footAt(x, 0) - y;
  }

  isTop(x: number, y: number): boolean {
    return this.heightAt(x, y) > FACE && this.isSolid(x, y);
  }

  /** How far a pixel of the top is from the top's rim, up to `most`. */
  rimDistance(x: number, y: number, most: number): number {
    let least = most * most;
    for (let dy = -most; dy <= most; dy++) {
      for (let dx = -most; dx <= most; dx++) {
        const squared = dx * dx + dy * dy;
        if (squared < least && !this.isTop(x + dx, y + dy)) least = squared;
      }
    }
    return Math.sqrt(least);
  }

  /** The first row below the wall in a column. A wall that runs on south has none. */
  private footOf(x: number): number {
    const side = x < TILE / 2 ? -1 : 1;
    const endsHere = !this.tile.joins(0, 1) || (this.tile.joins(side, 0) && !this.isSolid(x, TILE));
    if (!endsHere) return FAR;

    let foot = TILE;
    while (foot > TILE / 2 && !this.isSolid(x, foot - 1)) foot--;
    return foot;
  }
}

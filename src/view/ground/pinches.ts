// Two walls that touch only at a corner are drawn rounded, which would leave what looks like a way between them.
import type { Cell } from '../../core/cell.ts';
import { COLOURS } from '../colours.ts';
import { alphaOf, type Bitmap, mixed, paintBitmap, pixelAt, pixelOf, withAlpha } from '../pictures/bitmap.ts';
import { CELL, type Point } from '../space.ts';
import { type Layout, terrainAt } from './layout.ts';
import { isWallMaterial, Material } from './pixels.ts';

/** In pixels of art. */
const PLUG_RADIUS = 7.5;
const RIM = 1.2;

const CORNERS: readonly Point[] = [0, 1].flatMap((y) => [0, 1].map((x) => ({ x, y })));

/** The corners of a cell at which such walls meet, each as 0 or 1 across and down. */
export function pinchesAt(map: Layout, cell: Cell): Point[] {
  return CORNERS.filter((corner) => {
    const [topLeft, topRight, bottomLeft, bottomRight] = CORNERS.map(
      ({ x, y }) => terrainAt(map, cell.x + corner.x + x - 1, cell.y + corner.y + y - 1) === 'wall',
    );
    return topLeft === bottomRight && topRight === bottomLeft && topLeft !== topRight;
  });
}

/** A tile with the gap at each of those corners filled in from `rock`, the tile of a solid wall. */
export function plugged(tile: Bitmap, pinches: readonly Point[], rock: Bitmap): Bitmap {
  return paintBitmap(CELL, CELL, (x, y) => {
    const pixel = pixelAt(tile, x, y);
    const away = Math.min(...pinches.map((at) => Math.hypot(x + 0.5 - at.x * CELL, y + 0.5 - at.y * CELL)));
    if (away > PLUG_RADIUS || isWallMaterial(alphaOf(pixel))) return pixel;

    const shade = away > PLUG_RADIUS - RIM ? 0.7 : 0;
    return withAlpha(mixed(pixelAt(rock, x, y), pixelOf(COLOURS.ink), shade), Material.WALL_TOP);
  });
}

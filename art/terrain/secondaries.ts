import { shade } from '../kit/ramps.ts';
import { floorShade } from './floors.ts';
import { depthsOf, type Edge } from './silhouette.ts';
import { type Painter, TILE } from './tile.ts';

const SHORE: Edge = { rounding: 9, inset: [-1, 5], bumps: 6 };

/** Water that deepens away from its shore: shaded under the far bank, and foaming on the near one. */
export const pool: Painter = (tile, palette) => {
  const depthAt = depthsOf(tile, SHORE);
  const water = (step: number) => shade(palette.secondary, step);

  return (x, y) => {
    const depth = depthAt(x, y);
    if (depth <= 0) return depth > -1.8 ? floorShade(palette, 1.6) : undefined;
    if (depthAt(x, y - 2) <= 0 && depthAt(x, y + 2) > 0.8) return water(0);
    if (depth <= 1) return water(tile.noise(x, y, 4, 82) > 0.3 ? 4 : 3);

    const isRipple = y % 3 === 1 && tile.ripple(x, 4, 80 + y) > 0.72;
    if (isRipple) return water(tile.chance(x, y, 81) > 0.94 ? 4 : 3);
    return water(depth + tile.noise(x, y, 4, 83) * 3 < 5 ? 2 : 1);
  };
};

const MEADOW: Edge = { rounding: 8, inset: [0, 2.5], bumps: 6 };
const BLADE_ROWS = 4;

/** Rows of leaning blades, each row in front of the one behind. */
export const tallGrass: Painter = (tile, palette) => {
  const depthAt = depthsOf(tile, MEADOW);

  return (x, y) => {
    for (let root = Math.floor(y / BLADE_ROWS + 2) * BLADE_ROWS + 2; root >= y; root -= BLADE_ROWS) {
      for (let column = x - 2; column <= x + 2; column++) {
        if (tile.chance(column, root, 92, 1) < 0.5 || depthAt(column, root) <= 0) continue;

        const length = Math.min(4 + tile.chance(column, root, 90, 1) * 5, tile.joins(0, -1) ? TILE : root);
        const grown = (root - y) / length;
        const bend = Math.round((tile.chance(column, root, 91, 1) - 0.5) * 4.4 * grown * grown);

        if (grown <= 1 && column + bend === x) {
          return shade(palette.secondary, 1.1 + grown * (2.6 + tile.chance(column, root, 93, 1) * 1.8));
        }
      }
    }
    return depthAt(x, y) > 1.5 ? shade(palette.secondary, 0) : undefined;
  };
};

// biome-ignore format: a picture
const BOLT = [
  '...###',
  '..###.',
  '.###..',
  '######',
  '..###.',
  '.###..',
  '.##...',
  '##....',
];

/** A riveted plate a cell, so that it is plain which cells will spark. */
export const chargedPlate: Painter = (tile, palette) => {
  const metal = (step: number) => shade(palette.secondary, step);

  return (x, y) => {
    const fromSide = Math.min(x, TILE - 1 - x);
    const fromEnd = Math.min(y, TILE - 1 - y);
    const ring = Math.min(fromSide, fromEnd);
    const isLitSide = x + y < TILE - 1;

    if (ring === 0 || fromSide + fromEnd < 3) return undefined;
    if (ring === 1 || fromSide + fromEnd === 3) return metal(0);
    if (ring === 2) return metal(isLitSide ? 3 : 1);
    if (fromSide === 4 && fromEnd === 4) return metal(5);
    if (ring === 4 && Math.max(fromSide, fromEnd) > 5) return metal((x + y) % 4 < 2 ? 4 : 0);
    if (BOLT[y - 8]?.[x - 9] === '#') return metal(y < 12 ? 5 : 4);
    if (BOLT[y - 9]?.[x - 9] === '#') return metal(0);
    return metal(tile.noise(x, y, 4, 95) > 0.7 ? 1 : 2);
  };
};

const RIFT: Edge = { rounding: 7, inset: [0.5, 2.5], bumps: 8 };

/** A rift in the floor, with a shining rim and the night sky running through it. */
export const starCurrent: Painter = (tile, palette) => {
  const depthAt = depthsOf(tile, RIFT);
  const sky = (step: number) => shade(palette.secondary, step);

  return (x, y) => {
    const depth = depthAt(x, y);

    if (depth <= 0) return depth > -1 ? floorShade(palette, 1) : undefined;
    if (depth <= 1) return sky(tile.noise(x, y, 4, 96) > 0.35 ? 4 : 3);
    if (depth <= 2.2) return sky(3);

    const star = tile.chance(x, y, 97);
    if (star > 0.98) return sky(star > 0.994 ? 5 : 3);
    return sky(tile.noise(x, y, 8, 98) * 2.2 + Math.max(0, 5 - depth) * 0.4);
  };
};

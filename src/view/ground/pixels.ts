import { CELL, CELL_AREA } from '../space.ts';

/**
 * What a pixel of ground is made of, which decides how it takes light and what may be painted on it.
 * Unlit ground is opaque, so its pixels keep this where their alpha would be.
 */
export const Material = { FLOOR: 0, WALL_TOP: 1, WALL_FACE: 2, SECONDARY: 3, PROP: 4, SHINING: 5 } as const;

export function isWallMaterial(material: number): boolean {
  return material === Material.WALL_TOP || material === Material.WALL_FACE;
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** How much of each band is dithered into the next. */
const SOFTNESS = 0.35;

/** Add a pixel's entry to a level and round down: light then falls in bands with a stippled edge. */
export const DITHER = Float32Array.from({ length: CELL_AREA }, (_, index) => {
  const threshold = BAYER[(Math.floor(index / CELL) % 4) * 4 + (index % 4)] ?? 0;
  return 0.5 + ((threshold + 0.5) / BAYER.length - 0.5) * SOFTNESS;
});

import { CELL, CELL_AREA } from '../space.ts';

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** How much of each band is dithered into the next. */
const SOFTNESS = 0.35;

/** Add a pixel's entry to a level and round down: light then falls in bands with a stippled edge. */
export const DITHER = Float32Array.from({ length: CELL_AREA }, (_, index) => {
  const threshold = BAYER[(Math.floor(index / CELL) % 4) * 4 + (index % 4)] ?? 0;
  return 0.5 + ((threshold + 0.5) / BAYER.length - 0.5) * SOFTNESS;
});

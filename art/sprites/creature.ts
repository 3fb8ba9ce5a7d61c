import type { Legend } from '../kit/legend.ts';
import type { Picture } from '../kit/picture.ts';
import { sprite } from '../kit/text-grid.ts';

export const CREATURE_SIZE = 24;

/** A creature's two pictures by name: facing right, and seen from behind. */
export function creature(name: string, legend: Legend, front: string, back: string): Record<string, Picture> {
  return {
    [name]: sprite(legend, front, { size: CREATURE_SIZE }),
    [`${name}_back`]: sprite(legend, back, { size: CREATURE_SIZE }),
  };
}

import type { Cell } from '../../core/cell.ts';
import { indexOf } from '../../core/grid.ts';
import { clamp } from '../../core/numbers.ts';
import type { Perception } from '../../game/perception.ts';
import { Fog } from '../../world/fog.ts';

export interface Placing {
  /** From -1 on the left to 1 on the right. */
  pan: number;
  /** From 0 to 1. */
  volume: number;
  /** It comes from round a corner. */
  muffled: boolean;
}

export const AT_HAND: Placing = { pan: 0, volume: 1, muffled: false };

const VOLUME_KEPT_EACH_STEP = 0.86;
const PAN_A_CELL = 0.2;
/** Short of one ear alone, which is tiring in headphones. */
const WIDEST_PAN = 0.85;

/**
 * How the hero hears what happens on a cell, if at all. What is in sight comes straight across the floor.
 * What is not is heard only where a ripple shows, from as many steps away as the ripple is.
 */
export function placingOf(
  source: Cell & { seen?: boolean },
  { hero, map, ripples }: Perception,
): Placing | null {
  const across = source.x - hero.x;
  const inSight = source.seen ?? map.fog[indexOf(map, source)] === Fog.VISIBLE;
  const steps = inSight
    ? Math.abs(across) + Math.abs(source.y - hero.y)
    : ripples.find(({ x, y }) => x === source.x && y === source.y)?.steps;
  if (steps === undefined) return null;

  return {
    pan: clamp(across * PAN_A_CELL, -WIDEST_PAN, WIDEST_PAN),
    volume: VOLUME_KEPT_EACH_STEP ** steps,
    muffled: !inSight,
  };
}

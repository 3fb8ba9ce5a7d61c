import { type Direction, directionToward, OFFSETS } from '../../../core/direction.ts';

/** Where the thumb is: 0 is the middle of the pad and 1 its rim, with `y` running down. */
export interface Tilt {
  x: number;
  y: number;
}

export const LEVEL: Tilt = { x: 0, y: 0 };

/** A thumb steers from the first distance, and goes on steering until it is back within the second. */
const STARTS_AT = 0.28;
const STOPS_AT = 0.18;

/** A slide changes direction only this far out, so that doubling back past the middle takes no side step. */
const TURNS_AT = 0.4;

/** A direction is kept this far past the diagonal, so that a thumb which rests there does not flicker. */
const KEPT_DEGREES = 12;
const LEAST_ALIGNMENT = Math.cos(((45 + KEPT_DEGREES) * Math.PI) / 180);

export function tiltOn(pad: Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>, x: number, y: number): Tilt {
  return { x: (2 * (x - pad.x)) / pad.width - 1, y: (2 * (y - pad.y)) / pad.height - 1 };
}

/** The way that a thumb points, given the way that it was pointing. It may be far outside the pad. */
export function directionOf(tilt: Tilt, held: Direction | null): Direction | null {
  const distance = Math.hypot(tilt.x, tilt.y);
  if (distance < (held ? STOPS_AT : STARTS_AT)) return null;
  if (!held) return directionToward(LEVEL, tilt);

  const alignment = (tilt.x * OFFSETS[held].x + tilt.y * OFFSETS[held].y) / distance;
  return alignment >= LEAST_ALIGNMENT || distance < TURNS_AT ? held : directionToward(LEVEL, tilt);
}

/** The knob follows the thumb as far as the rim. */
export function withinRim(tilt: Tilt): Tilt {
  const excess = Math.max(1, Math.hypot(tilt.x, tilt.y));
  return { x: tilt.x / excess, y: tilt.y / excess };
}

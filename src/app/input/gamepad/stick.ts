import { type Direction, directionToward, OFFSETS, OPPOSITE } from '../../../core/direction.ts';

/** The dead zone, with hysteresis: a tilt starts at the larger radius and ends at the smaller. */
const TILT = { starts: 0.5, ends: 0.35 };

/** Another direction takes over only when the stick leans this many times as far that way. */
const TAKEOVER = 1.3;

/** A stick that is let go springs past the middle, and is back within this time. */
const REBOUND_MS = 60;

const MIDDLE = { x: 0, y: 0 };

/** Reads a stick as one of four directions, which does not flicker at the dead zone's edge or on a diagonal. */
export class Stick {
  private direction: Direction | null = null;
  private lastTilt: { direction: Direction; atMs: number } | null = null;

  read(x: number, y: number, nowMs: number): Direction | null {
    const lean = (direction: Direction) => x * OFFSETS[direction].x + y * OFFSETS[direction].y;
    const nearest = directionToward(MIDDLE, { x, y });
    const held = this.direction ? lean(this.direction) : 0;
    const isTilted = Math.hypot(x, y) >= TILT.starts && !this.isRebound(nearest, nowMs);

    if (isTilted && lean(nearest) > held * TAKEOVER) this.direction = nearest;
    else if (held < TILT.ends && !isTilted) this.direction = null;

    if (this.direction) this.lastTilt = { direction: this.direction, atMs: nowMs };
    return this.direction;
  }

  private isRebound(direction: Direction, nowMs: number): boolean {
    return this.lastTilt?.direction === OPPOSITE[direction] && nowMs - this.lastTilt.atMs < REBOUND_MS;
  }
}

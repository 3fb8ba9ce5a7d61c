import { clamp } from '../core/numbers.ts';

/** From 0 at `start` to 1 at `end`. */
export function progress(now: number, start: number, end: number): number {
  return end > start ? clamp((now - start) / (end - start), 0, 1) : 1;
}

/** Climbs from 0 to 1 once every `period`. */
export function cycle(now: number, period: number, headStart = 0): number {
  const turns = now / period + headStart;
  return turns - Math.floor(turns);
}

/** Rises from 0 to 1 and falls back, as `share` goes from 0 to 1. */
export function arch(share: number): number {
  return Math.sin(share * Math.PI);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Closes most of the gap to `target` in `lagMs`, at any frame rate, and at last arrives. */
export function follow(value: number, target: number, elapsedMs: number, lagMs: number): number {
  const gap = (target - value) * Math.exp(-elapsedMs / lagMs);
  return Math.abs(gap) < 0.005 ? target : target - gap;
}

export const TICKS_PER_SECOND = 60;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function secondsIn(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}

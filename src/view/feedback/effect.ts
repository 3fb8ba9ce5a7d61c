import type { Frame } from '../scene/frame.ts';

/** Beneath actors, over them, or over everything. */
export type Layer = 'floor' | 'air' | 'captions';

/** Something that shows for a moment. */
export interface Effect {
  durationMs: number;
  delayMs?: number;
  /** If left out, it is in the air. */
  layer?: Layer;
  /** `share` runs from 0 to 1. */
  draw: (frame: Frame, share: number) => void;
}

/** Whole for most of an effect's time, and fading at its end. */
export function lateFade(share: number): number {
  return Math.min(1, (1 - share) * 3);
}

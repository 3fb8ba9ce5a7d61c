import { describe, expect, it } from 'vitest';
import { CELL } from '../space.ts';
import { CLEAREST, Haze, spillOf } from './haze.ts';

const SPILL = spillOf(9, 24);

function clearedInTheMiddle(elapsedMs: number) {
  const haze = new Haze({ width: 5, height: 5 }, 100);
  haze.aim(12, true);
  haze.advance(elapsedMs);
  return haze;
}

describe('haze', () => {
  it('clears a cell wholly, fades across the next, and hides the one beyond', () => {
    const haze = clearedInTheMiddle(100);
    const next = haze.bandsOf({ x: 3, y: 2 }, SPILL)!;

    expect(new Set(haze.bandsOf({ x: 2, y: 2 }, SPILL))).toEqual(new Set([CLEAREST]));
    expect([next[0], next[CELL - 1]]).toEqual([CLEAREST, 0]);
    expect(haze.bandsOf({ x: 4, y: 2 }, SPILL)).toBeUndefined();
  });

  it('takes its time, and then has nothing more to redraw', () => {
    const haze = clearedInTheMiddle(50);

    expect(haze.levelAt(2, 2)).toBe(0.5);
    expect(haze.advance(80)).toEqual([12]);
    expect(haze.advance(80)).toEqual([]);
  });
});

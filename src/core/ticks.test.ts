import { expect, it } from 'vitest';
import { secondsIn, ticksIn } from './ticks.ts';

it('turns seconds into the nearest whole number of ticks, and back', () => {
  expect([1, 0.35, 0.01, 0.001].map(ticksIn)).toEqual([60, 21, 1, 0]);
  expect(secondsIn(90)).toBe(1.5);
});

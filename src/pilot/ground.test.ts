import { describe, expect, it } from 'vitest';
import { stepsBefore } from './ground.ts';

describe('the steps left before a blow', () => {
  it.each([
    [36, 3],
    [30, 2],
    [1, 1],
    [0, 0],
  ])('in %i ticks are %i, as a step takes its cell at once', (ticks, steps) => {
    expect(stepsBefore(100 + ticks, 100, { heldUntil: 90, stepTicks: 15 })).toBe(steps);
  });

  it('count from when the hero is free', () => {
    expect(stepsBefore(136, 100, { heldUntil: 127, stepTicks: 15 })).toBe(1);
    expect(stepsBefore(136, 100, { heldUntil: 160, stepTicks: 15 })).toBe(0);
  });
});

import { expect, it } from 'vitest';
import { clamp, leastBy } from './numbers.ts';

it('clamps at both ends', () => {
  expect([-1, 2, 9].map((value) => clamp(value, 0, 5))).toEqual([0, 2, 5]);
});

it('takes the first of the least, and never one that is infinitely far', () => {
  expect(leastBy(['ccc', 'a', 'b'], (word) => word.length)).toBe('a');
  expect(leastBy(['a'], () => Number.POSITIVE_INFINITY)).toBeUndefined();
});

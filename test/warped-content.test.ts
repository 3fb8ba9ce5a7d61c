/** @module-tag slow */
import { expect, it } from 'vitest';
import { playWarped } from './support/warped-content.ts';

it.each([1, 2, 3, 4])('whatever validates can be played by a bot (seed %i)', async (seed) => {
  expect(await playWarped(seed)).toBeGreaterThan(0);
});

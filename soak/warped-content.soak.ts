import { expect, it } from 'vitest';
import { playWarped } from '../test/support/warped-content.ts';

const SEEDS = Array.from({ length: 200 }, (_, index) => `soak/${index}`);

it.each(SEEDS)('whatever validates can be played by a bot (%s)', async (seed) => {
  expect(await playWarped(seed)).toBeGreaterThan(0);
});

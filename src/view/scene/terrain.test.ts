import { expect, it } from 'vitest';
import { chargeAt } from './terrain.ts';

it('warns of each spark through the second before it', () => {
  const charges = [0, 120, 150, 180, 330].map((tick) => chargeAt({ at: 180, period: 180 }, tick));
  expect(charges).toEqual([0, 0, 0.5, 0, 0.5]);
});

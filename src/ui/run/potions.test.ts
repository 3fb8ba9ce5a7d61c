import { expect, it } from 'vitest';
import { bestPotion } from './potions.ts';

const bag = [
  { item: { id: 'smoke', effects: [{ effect: 'smoke' }] }, count: 1 },
  { item: { id: 'small', effects: [{ effect: 'heal', health: 20, share: 0 }] }, count: 1 },
  { item: { id: 'half', effects: [{ effect: 'heal', health: 0, share: 0.5 }] }, count: 1 },
];

it.each([
  [95, 'small'],
  [70, 'small'],
  [60, 'half'],
  [1, 'half'],
])('at %i of 100 health picks %s', (health, id) => {
  expect(bestPotion({ health, maxHealth: 100, bag }).id).toBe(id);
});

it('never picks what does not heal', () => {
  expect(bestPotion({ health: 99, maxHealth: 100, bag: bag.slice(0, 1) })).toBeUndefined();
});

import { expect, it } from 'vitest';
import { cellOf, isAdjacent, sameCell, withinRadius } from './cell.ts';

const at = (x, y) => ({ x, y });

it('compares and copies only the place', () => {
  const enemy = { x: 1, y: 2, health: 9 };

  expect(cellOf(enemy)).toStrictEqual(at(1, 2));
  expect([at(1, 2), at(1, 3), at(2, 2)].map((cell) => sameCell(enemy, cell))).toEqual([true, false, false]);
});

it('counts neither a diagonal nor the cell itself as adjacent', () => {
  expect([at(0, -1), at(1, 1), at(0, 0)].map((cell) => isAdjacent(at(0, 0), cell))).toEqual([
    true,
    false,
    false,
  ]);
});

it('rounds a radius off', () => {
  expect([at(8, 2), at(6, 6), at(8, 3)].map((cell) => withinRadius(at(0, 0), cell, 8))).toEqual([
    true,
    true,
    false,
  ]);
});

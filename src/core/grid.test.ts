import { expect, it } from 'vitest';
import { cellAt, gridFromRows, indexOf, isFloor, rowsOf, solidGrid } from './grid.ts';

it('reads "#" as wall and anything else as floor', () => {
  expect(rowsOf(gridFromRows(['#@ ', '.#x']))).toEqual(['#..', '.#.']);
  expect(rowsOf(solidGrid(2, 1))).toEqual(['##']);
});

it('names the row that is the wrong length', () => {
  expect(() => gridFromRows(['###', '##'])).toThrow('Row 2 has 2 cells, but the first row has 3.');
});

it('counts off the map as wall', () => {
  const open = gridFromRows(['..', '..']);

  expect(isFloor(open, 1, 1)).toBe(true);
  expect([
    isFloor(open, -1, 1),
    isFloor(open, 2, 0),
    isFloor(open, 0, -1),
    isFloor(open, 0, 2),
  ]).not.toContain(true);
});

it('numbers cells row by row', () => {
  const size = { width: 5, height: 3 };
  expect(indexOf(size, { x: 3, y: 2 })).toBe(13);
  expect(cellAt(size, 13)).toEqual({ x: 3, y: 2 });
});

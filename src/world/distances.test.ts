import { expect, it } from 'vitest';
import {
  everyCell,
  floorCells,
  pillarField,
  plainSteps,
  waysFrom,
} from '../../test/support/world-oracles.ts';
import { ahead, directionToward } from '../core/direction.ts';
import { cellAt, FLOOR, gridFromRows } from '../core/grid.ts';
import { DistanceField } from './distances.ts';

const FAR = Number.POSITIVE_INFINITY;

it('equals a plain search, however often and to whatever limit it is reused', () => {
  const grid = pillarField('distances', 13, 9, 0.3);
  const field = new DistanceField(grid);

  everyCell(grid).forEach((origin, turn) => {
    const limit = [FAR, 0, 3, 2.5, 7][turn % 5];
    const oracle = plainSteps(grid, origin, limit);
    const nearestFirst = everyCell(grid)
      .map(oracle)
      .filter(Number.isFinite)
      .sort((a, b) => a - b);
    field.measureFrom(origin, limit);

    expect(everyCell(grid).map((cell) => field.stepsTo(cell))).toEqual(everyCell(grid).map(oracle));
    expect([...field.reached()].map((index) => oracle(cellAt(grid, index)))).toEqual(nearestFirst);
    expect(field.reachedCells().map(oracle)).toEqual(nearestFirst);
  });
});

it('points toward the origin, clockwise from north when ways tie', () => {
  const grid = pillarField('toward', 13, 9, 0.2);
  const origin = floorCells(grid)[40];
  const field = new DistanceField(grid).measureFrom(origin);
  const oracle = plainSteps(grid, origin);

  for (const cell of floorCells(grid)) {
    const nearer = waysFrom(grid, cell).find((way) => oracle(way) < oracle(cell));
    expect(field.towardOrigin(cell)).toBe(nearer && directionToward(cell, nearer));
  }
  expect(field.towardOrigin(ahead(origin, 'north', 99))).toBeUndefined();
});

it('does not wrap round the edge of the map', () => {
  const field = new DistanceField(gridFromRows(['.#.', '.#.'])).measureFrom({ x: 2, y: 0 });
  expect([field.stepsTo({ x: 0, y: 1 }), field.stepsTo({ x: -1, y: 1 })]).toEqual([FAR, FAR]);
});

it('sees a wall that has been opened since the last measure', () => {
  const grid = gridFromRows(['.#.']);
  const field = new DistanceField(grid);
  const across = () => field.measureFrom({ x: 0, y: 0 }).stepsTo({ x: 2, y: 0 });

  expect(across()).toBe(FAR);
  grid.cells[1] = FLOOR;
  expect(across()).toBe(2);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pillarField, plainSteps } from '../../test/support/world-oracles.ts';
import { isAdjacent } from '../core/cell.ts';
import { gridFromRows, isFloor } from '../core/grid.ts';
import { generateMaze } from './maze.ts';
import { findPath, Pathfinder } from './paths.ts';

const anyCell = fc.record(
  { x: fc.integer({ min: -1, max: 15 }), y: fc.integer({ min: -1, max: 11 }) },
  { noNullPrototype: true },
);

it.each([
  ['a maze', generateMaze({ seed: 'paths', width: 15, height: 11 }).grid],
  ['broken ground', pillarField('paths', 15, 11, 0.3)],
])('finds a shortest way through %s, whatever it was asked before', (_, grid) => {
  const reused = new Pathfinder(grid);

  const isShortest = fc.property(anyCell, anyCell, (from, to) => {
    const path = findPath(grid, from, to);
    expect(reused.path(from, to)).toEqual(path);
    expect(path ? path.length - 1 : Number.POSITIVE_INFINITY).toBe(plainSteps(grid, from)(to));
    if (!path) return;

    expect([path[0], path.at(-1)]).toEqual([from, to]);
    expect(path.every(({ x, y }) => isFloor(grid, x, y))).toBe(true);
    expect(path.slice(1).every((cell, step) => isAdjacent(cell, path[step]))).toBe(true);
  });
  fc.assert(isShortest, { seed: 1, numRuns: 1000 });
});

it('goes round a blocked cell, and counts neither end as blocked', () => {
  const pathfinder = new Pathfinder(gridFromRows(['...', '.#.', '...']));
  const around = (...blocked) =>
    pathfinder.path({ x: 0, y: 0 }, { x: 2, y: 0 }, (index) => blocked.includes(index));

  expect(around(1)).toHaveLength(7);
  expect(around(1, 7)).toBeNull();
  expect(around(0, 2)).toHaveLength(3);
});

it('looks no farther than the most steps that it is given', () => {
  const pathfinder = new Pathfinder(gridFromRows(['.....']));
  const within = (steps) => pathfinder.path({ x: 0, y: 0 }, { x: 4, y: 0 }, undefined, steps);

  expect(within(4)).toHaveLength(5);
  expect(within(3)).toBeNull();
});

it('gives the one cell when there is nowhere to go', () => {
  expect(findPath(gridFromRows(['..']), { x: 1, y: 0 }, { x: 1, y: 0 })).toEqual([{ x: 1, y: 0 }]);
});

it('refuses an end that is no cell', () => {
  expect(() => findPath(gridFromRows(['..']), { x: 0, y: 0 }, [1, 0])).toThrow(
    /"to" must be a cell .* \[1,0\]/,
  );
});

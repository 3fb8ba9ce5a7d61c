import { expect, it } from 'vitest';
import { computeFov, findPath, generateMaze, gridFromRows } from './index.ts';

it('sees and walks a grid drawn as text', () => {
  const grid = gridFromRows(['#####', '#...#', '#####']);

  expect(computeFov(grid, { x: 1, y: 1 }, 8).has(3, 1)).toBe(true);
  expect(findPath(grid, { x: 1, y: 1 }, { x: 3, y: 1 })).toEqual([1, 2, 3].map((x) => ({ x, y: 1 })));
  expect(findPath(grid, { x: 1, y: 1 }, { x: 9, y: 1 })).toBeNull();
});

it('makes a maze that can be walked from start to exit', () => {
  const { grid, start, exit } = generateMaze({ seed: 'abc', width: 41, height: 41, deadEndRemovalRate: 0.3 });
  expect(findPath(grid, start, exit).at(-1)).toEqual(exit);
});

import { describe, expect, it } from 'vitest';
import { checkSight } from '../../test/support/world-checks.ts';
import { everyCell, pillarField } from '../../test/support/world-oracles.ts';
import { DIRECTIONS, OFFSETS } from '../core/direction.ts';
import { gridFromRows, indexOf } from '../core/grid.ts';
import { generateMaze } from './maze.ts';
import { computeFov, inCone } from './sight.ts';

/** The picture as "@" sees it, with a space for whatever is hidden. */
function seenFrom(rows: string[], range: number): string[] {
  const y = rows.findIndex((row) => row.includes('@'));
  const fov = computeFov(gridFromRows(rows), { x: rows[y].indexOf('@'), y }, range);
  return rows.map((row, y) => [...row].map((cell, x) => (fov.has(x, y) ? cell : ' ')).join(''));
}

describe('computeFov', () => {
  it.each([0, 0.3, 1])('equals the oracle in a maze with dead end removal %d', (deadEndRemovalRate) => {
    const { grid } = generateMaze({ seed: 'sight', width: 25, height: 21, deadEndRemovalRate, chambers: 2 });
    expect(checkSight(grid, 8)).toBeGreaterThan(500);
  });

  it.each([
    [0.05, 12],
    [0.1, 8],
    [0.2, 3],
    [0.4, 8],
  ])('equals the oracle with pillars on %d of the ground, at range %d', (share, range) => {
    expect(checkSight(pillarField('sight', 23, 19, share), range)).toBeGreaterThan(500);
  });

  it('is mutual between the stem of a T and its bar', () => {
    const grid = gridFromRows(['###########', '#####.#####', '#####.#####', '#.........#', '###########']);
    const hero = { x: 5, y: 2 };
    const alongTheBar = [1, 2, 3, 4].map((steps) => ({ x: 5 + steps, y: 3 }));

    expect(alongTheBar.map(({ x, y }) => computeFov(grid, hero, 8).has(x, y))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(alongTheBar.map((enemy) => computeFov(grid, enemy, 8).has(5, 2))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it('shows every wall of a room, and nothing behind them', () => {
    const rooms = ['#######', '#@..#.#', '#...#.#', '#######'];
    expect(seenFrom(rooms, 8)).toEqual(['#####  ', '#@..#  ', '#...#  ', '#####  ']);
  });

  it('reaches a rounded circle', () => {
    const ground = ['.......', '.......', '...@...', '.......', '.......'];
    expect(seenFrom(ground, 2)).toEqual(['  ...  ', ' ..... ', ' ..@.. ', ' ..... ', '  ...  ']);
    expect(seenFrom(ground, 0).join('').trim()).toBe('@');
    expect(seenFrom(ground, Number.POSITIVE_INFINITY)).toEqual(ground);
  });

  it('lists just the cells that it has, and none off the map', () => {
    const grid = pillarField('edges', 9, 7, 0.2);

    for (const origin of everyCell(grid)) {
      const fov = computeFov(grid, origin, 8);
      const seen = everyCell(grid).filter(({ x, y }) => fov.has(x, y));

      expect(fov.cells.toSorted((a, b) => a - b)).toEqual(seen.map((cell) => indexOf(grid, cell)));
      expect([fov.has(-1, origin.y), fov.has(9, origin.y)]).toEqual([false, false]);
    }
    expect(computeFov(grid, { x: -1, y: 0 }, 8).cells).toEqual([]);
  });

  it('refuses a range or an origin that means nothing', () => {
    const grid = gridFromRows(['...']);
    expect(() => computeFov(grid, { x: 0, y: 0 }, -1)).toThrow(/range of sight .* is -1/);
    expect(() => computeFov(grid, { x: 0, y: 0 }, undefined)).toThrow(/range of sight/);
    expect(() => computeFov(grid, { x: 0.5, y: 0 }, 8)).toThrow(/"origin" must be a cell with whole x and y/);
  });
});

describe('inCone', () => {
  const from = { x: 12, y: 12 };

  it.each(DIRECTIONS)('covers 60° to each side of %s', (facing) => {
    for (const to of everyCell(pillarField('cone', 25, 25, 0))) {
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const cosine = (dx * OFFSETS[facing].x + dy * OFFSETS[facing].y) / Math.hypot(dx, dy);
      const isOwnCell = dx === 0 && dy === 0;

      expect(inCone(from, facing, to)).toBe(isOwnCell || Math.acos(cosine) <= Math.PI / 3);
    }
  });
});

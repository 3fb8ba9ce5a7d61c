import { describe, expect, it } from 'vitest';
import { checkMaze } from '../../test/support/world-checks.ts';
import { everyCell, floorCells, waysFrom } from '../../test/support/world-oracles.ts';
import { isFloor, rowsOf } from '../core/grid.ts';
import { hashOf } from '../core/hash.ts';
import { generateMaze } from './maze.ts';
import { findNodes } from './nodes.ts';
import { contains } from './rect.ts';

const SEEDS = Array.from({ length: 40 }, (_, number) => `seed ${number}`);
const rowsFor = (seed) => rowsOf(generateMaze({ seed }).grid);

describe('the maze that a seed gives', () => {
  // Shared seeds rely on these two. If they fail, mend the generator and leave the expected values alone.
  it('never changes', () => {
    const maze = generateMaze({ seed: 'abc', width: 21, height: 11 });
    expect(rowsOf(maze.grid)).toEqual([
      '#####################',
      '#.............#.....#',
      '#.#########.#.#####.#',
      '#.#.....#...#.......#',
      '#.#.###.#.#########.#',
      '#.#.#.#.#.....#...#.#',
      '#.#.#.#.#####.#.#.#.#',
      '#.#.#.#.....#...#.#.#',
      '#.#.#.#####.#####.#.#',
      '#...#.............#.#',
      '#####################',
    ]);
    expect(maze.exit).toEqual({ x: 5, y: 5 });
  });

  it('never changes with any option', () => {
    const hashes = [
      {},
      { deadEndRemovalRate: 0 },
      { deadEndRemovalRate: 1 },
      { chambers: 3 },
      { arena: true },
    ].map((options) => {
      const { grid, exit } = generateMaze({ seed: 'abc', ...options });
      return hashOf([rowsOf(grid), exit]);
    });
    expect(hashes).toEqual([
      'aaea4657efc7d5de',
      'ff681bc27f1907f1',
      'a89fc571d44031e4',
      'd338474f127683a1',
      'b12c4bed3bc03b2a',
    ]);
  });

  it('is repeatable, and unrelated to that of a like seed', () => {
    const seeds = ['0', '-5', '0.5', '1', '2', 'abc', '4294967297'];
    const passages = (seed) => {
      const { grid } = generateMaze({ seed });
      return everyCell(grid)
        .filter(({ x, y }) => (x + y) % 2 === 1 && x % 40 > 0 && y % 40 > 0)
        .map(({ x, y }) => isFloor(grid, x, y));
    };

    for (const [rank, seed] of seeds.entries()) {
      const ours = passages(seed);
      expect(passages(seed)).toEqual(ours);

      // Unrelated mazes agree on about half of their passages.
      for (const other of seeds.slice(rank + 1)) {
        const agreeing = passages(other).filter((open, index) => open === ours[index]);
        expect(agreeing.length / ours.length, `${seed} and ${other}`).toBeLessThan(0.6);
      }
    }
  });

  it('is the same however the seed is spelt', () => {
    expect(rowsFor(12345)).toEqual(rowsFor(' 12345\n'));
    expect(rowsFor('미로'.normalize('NFD'))).toEqual(rowsFor('미로'));
    expect(generateMaze({ seed: 12345 }).seed).toBe('12345');
  });
});

describe('size', () => {
  it.each([
    [undefined, undefined, 41, 41, 0],
    [40, 40, 41, 41, 2],
    [2, 2, 11, 11, 2],
    [11, 30, 11, 31, 1],
    [1000, 11, 1001, 11, 1],
  ])('%s×%s gives %s×%s', (width, height, settledWidth, settledHeight, notices) => {
    const maze = generateMaze({ seed: 'abc', width, height });

    expect([maze.grid.width, maze.grid.height]).toEqual([settledWidth, settledHeight]);
    expect(maze.notices).toHaveLength(notices);
    checkMaze(maze);
  });
});

it.each([
  [{ width: 1002 }, /width must be at most 1001, but it is 1002/],
  [{ height: 20.5 }, /height must be a whole number, but it is 20.5/],
  [{ width: '41' }, /width must be a whole number, but it is the text "41"/],
  [{ deadEndRemovalRate: 30 }, /deadEndRemovalRate must be a number from 0 to 1, but it is 30/],
  [{ deadEndRemovalRate: -0.1 }, /deadEndRemovalRate/],
  [{ deadEndRemovalRate: Number.NaN }, /deadEndRemovalRate/],
  [{ chambers: -1 }, /chambers must be a whole number/],
  [{ arena: 'yes' }, /arena must be true or false/],
  [{ seed: undefined }, /seed must be text or a number, but it is undefined/],
])('refuses %o', (options, message) => {
  const generate = () => generateMaze({ seed: 'abc', ...options });
  expect(generate).toThrow(RangeError);
  expect(generate).toThrow(message);
});

describe('dead end removal', () => {
  const deadEnds = (seed, deadEndRemovalRate) =>
    findNodes(generateMaze({ seed, deadEndRemovalRate })).deadEnds.length;

  it('leaves a perfect maze at 0', () => {
    for (const seed of SEEDS) {
      const { grid } = generateMaze({ seed, deadEndRemovalRate: 0 });
      const floor = floorCells(grid);
      const links = floor.flatMap((cell) => waysFrom(grid, cell)).length / 2;

      expect([floor.length, links]).toEqual([799, 798]);
    }
  });

  it('leaves no dead end at 1', () => {
    for (const seed of SEEDS) expect(deadEnds(seed, 1)).toBe(0);
  });

  it('opens the share asked for, or one more when the last opening cures two', () => {
    for (const seed of SEEDS) {
      const all = deadEnds(seed, 0);
      expect(all - deadEnds(seed, 0.3) - Math.round(all * 0.3)).toBeOneOf([0, 1]);
    }
  });
});

describe('open spaces', () => {
  it('cuts separate chambers, 3 to 5 cells a side', () => {
    for (const seed of SEEDS) {
      const { grid, chambers } = generateMaze({ seed, chambers: 4 });
      const inside = floorCells(grid).filter((cell) => chambers.some((chamber) => contains(chamber, cell)));

      expect(chambers).toHaveLength(4);
      expect(
        chambers.flatMap(({ width, height }) => [width, height]).every((side) => side >= 3 && side <= 5),
      ).toBe(true);
      expect(inside).toHaveLength(chambers.reduce((area, { width, height }) => area + width * height, 0));
    }
  });

  it('says so when the chambers do not all fit', () => {
    const { chambers, notices } = generateMaze({ seed: 'abc', width: 11, height: 11, chambers: 9 });
    expect(notices).toEqual([`There was room for only ${chambers.length} of the 9 chambers.`]);
  });

  it.each([11, 21, 41])('cuts a pillared arena around the exit of a maze %i a side', (side) => {
    for (const seed of SEEDS) {
      const maze = generateMaze({
        seed,
        width: side,
        height: side,
        deadEndRemovalRate: 0,
        chambers: 2,
        arena: true,
      });
      const { x, y } = maze.arena;
      const hall = rowsOf(maze.grid).slice(y, y + 7);

      checkMaze(maze);
      expect(hall.map((row) => row.slice(x, x + 7)).join(' ')).toBe(
        '....... .#...#. ....... ....... ....... .#...#. .......',
      );
    }
  });
});

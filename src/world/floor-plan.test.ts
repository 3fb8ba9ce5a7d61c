import { expect, it } from 'vitest';
import { checkFloors } from '../../test/support/world-checks.ts';
import { plainSteps } from '../../test/support/world-oracles.ts';
import { gridFromRows } from '../core/grid.ts';
import { DEFAULT_PLAN, planFloor } from './floor-plan.ts';
import { generateMaze } from './maze.ts';

const maze = generateMaze({ seed: 'plan' });

it('keeps every rule on a sample of floors, with a fifth of the spawn points in each third', () => {
  expect(Math.min(...checkFloors(60))).toBeGreaterThanOrEqual(1 / 5);
});

it('follows the counts and distances that it is given', () => {
  const options = {
    maxEnemySpawnPoints: 6,
    spawnSpacing: 20,
    patrolReach: 4,
    minEventPoints: 12,
    maxEventPoints: 12,
  };
  const { spawns, triggers } = planFloor(maze, { ...DEFAULT_PLAN, ...options });

  expect([spawns.length, triggers.length]).toEqual([6, 12]);
  for (const spawn of spawns) {
    const steps = plainSteps(maze.grid, spawn);
    expect(spawns.filter((other) => steps(other) < 20)).toEqual([spawn]);
    expect(Math.max(...spawn.patrol.map(steps))).toBeLessThanOrEqual(4);
  }
});

it('plans an empty floor when asked to', () => {
  const none = { minEnemySpawnPoints: 0, maxEnemySpawnPoints: 0, minEventPoints: 0, maxEventPoints: 0 };
  expect(planFloor(maze, { ...DEFAULT_PLAN, ...none })).toMatchObject({ spawns: [], triggers: [] });
});

it('never puts two spawn points on one cell, even with no spacing', () => {
  const { spawns } = planFloor(maze, {
    ...DEFAULT_PLAN,
    spawnSpacing: 0,
    minEnemySpawnPoints: 99,
    maxEnemySpawnPoints: 99,
  });
  expect(new Set(spawns.map(({ x, y }) => `${x},${y}`)).size).toBe(99);
});

it('prefers a junction, and plans fewer points when no more fit', () => {
  const grid = gridFromRows([
    '###############',
    '#.............#',
    '#######.#######',
    '#######..######',
    '###############',
  ]);
  const { spawns, triggers } = planFloor(
    { ...maze, grid, exit: { x: 13, y: 1 } },
    { ...DEFAULT_PLAN, minEnemySpawnPoints: 3 },
  );

  expect(spawns).toEqual([
    {
      x: 7,
      y: 1,
      patrol: [
        { x: 7, y: 1 },
        { x: 7, y: 3 },
      ],
    },
  ]);
  expect(triggers.map(({ x, y }) => `${x},${y}`).sort()).toEqual(['6,1', '7,2', '8,1']);
});

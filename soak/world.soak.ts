import { expect, it } from 'vitest';
import { generateMaze } from '../src/world/maze.ts';
import { checkFloors, checkSight } from '../test/support/world-checks.ts';
import { pillarField } from '../test/support/world-oracles.ts';

it('keeps every rule on 1,000 floors, with a fifth of the spawn points in each third', () => {
  expect(Math.min(...checkFloors(1000))).toBeGreaterThanOrEqual(1 / 5);
});

it('sees as the oracle does in 100 mazes', () => {
  for (let seed = 0; seed < 100; seed++) {
    const { grid } = generateMaze({
      seed,
      deadEndRemovalRate: (seed % 5) / 4,
      chambers: seed % 4,
      arena: seed % 3 === 0,
    });
    expect(checkSight(grid, 8)).toBeGreaterThan(0);
  }
});

it('sees as the oracle does among 200 fields of pillars, at ranges 1 to 13', () => {
  for (let seed = 0; seed < 200; seed++) {
    expect(checkSight(pillarField(seed, 27, 27, 0.05 * (1 + (seed % 8))), 1 + (seed % 13))).toBeGreaterThan(
      0,
    );
  }
});

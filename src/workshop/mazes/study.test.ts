import { expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { gridFromRows } from '../../core/grid.ts';
import { plainStart, startRun } from '../../game/start.ts';
import { MEASURES, studyMaze } from './study.ts';

const config = shipped.maze_configs.get('default');

it('shows the floor that the game lays out from the same seed', () => {
  const { floor } = startRun(shipped, plainStart(shipped, { dungeon: 'classic_maze', seed: 'abc' })).run;
  const { maze, plan } = studyMaze(shipped, config, 'abc', false);

  expect(floor.exit).toEqual(maze.exit);
  expect(floor.points).toMatchObject(plan.spawns);
});

it('counts the ways round a wall as loops, and not open floor', () => {
  const grid = gridFromRows(['.......', '.#.#...', '.......']);

  expect(MEASURES.loops({ maze: { grid } })).toBe(2);
  expect(MEASURES.loops(studyMaze(shipped, { ...config, deadEndRemovalRate: 0 }, 'abc', false))).toBe(0);
});

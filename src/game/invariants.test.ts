import { expect, it } from 'vitest';
import { stage } from '../../test/support/stage.ts';
import { invariantProblems } from './invariants.ts';

const CROWD = `
  #########
  #@abcdef#
  #########`;

it.each([
  ['two actors share a cell', ({ enemies }) => Object.assign(enemies.a, { x: 1 })],
  ['stands in a wall', ({ hero }) => Object.assign(hero, { y: 0 })],
  ['has 101 of 100 health', ({ enemies }) => Object.assign(enemies.a, { health: 101 })],
  ['SHIELDED disagrees', ({ enemies }) => Object.assign(enemies.a, { stateFlags: 2 })],
  [
    'more than 5 enemies are awake',
    ({ run }) => run.floor.enemies.map((enemy) => Object.assign(enemy, { point: 0 })),
  ],
  ['more than 30 enemies have spawned', ({ run }) => Object.assign(run.floor, { spawned: 31 })],
  ['in debt', ({ hero }) => Object.assign(hero, { gold: -1 })],
])('notices: %s', (problem, breakIt) => {
  const scene = stage(CROWD);
  expect(invariantProblems(scene.game)).toEqual([]);

  breakIt(scene);
  expect(invariantProblems(scene.game)).toEqual([expect.stringContaining(problem)]);
});

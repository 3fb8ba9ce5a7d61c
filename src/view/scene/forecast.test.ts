import { expect, it } from 'vitest';
import { stageFarFromStairs } from '../../../test/support/stage.ts';
import { forecast } from './forecast.ts';

function corridor(row, options = {}) {
  const wall = '#'.repeat(row.length);
  const scene = stageFarFromStairs(`${wall}\n${row}\n${wall}`, {
    tiles: { O: 'pit', W: 'web', B: 'barrel' },
    ...options,
  });
  return { scene, foreseen: forecast(scene.game.content, scene.seen) };
}

it.each([
  ['#@a...#', 4, 'rest'],
  ['#@a.###', 3, 'crash'],
  ['#@aW..#', 3, 'rest'],
  ['#@a.O.#', 3, 'rest'],
  ['#@aO..#', 2, 'fall'],
])('foresees the shove in %s as the rules play it', (row, x, ends) => {
  const { scene, foreseen } = corridor(row);
  scene.do({ type: 'shove' });

  expect(foreseen.shove).toEqual({ to: { x, y: 1 }, ends });
  expect(scene.enemies.a.x).toBe(x);
  expect([scene.all('crashed').length, scene.all('fell').length]).toEqual([
    +(ends === 'crash'),
    +(ends === 'fall'),
  ]);
});

it.each(['#@a..#', '#@O..#', '#@B..#', '#@W..#'])('foresees the vault in %s as the rules play it', (row) => {
  const { scene, foreseen } = corridor(row);
  scene.do({ type: 'vault' });

  expect(foreseen.vault).toEqual({ x: 3, y: 1 });
  expect(scene.hero.x).toBe(3);
});

it('offers nothing that the rules would refuse', () => {
  expect(corridor('#@...#').foreseen).toEqual({ shove: undefined, vault: undefined });
  expect(corridor('#@a###', { a: { boss: true } }).foreseen).toEqual({ shove: undefined, vault: undefined });
});

import { expect, it } from 'vitest';
import { stageFarFromStairs as stage } from '../../test/support/stage.ts';
import { cellOf } from '../core/cell.ts';
import { facedEnemy, foreseeShove, foreseeVault, reachesAhead } from './foresight.ts';

const tiles = { O: 'pit', B: 'barrel', F: 'fire' };
const row = (cells, a = 'dummy') =>
  stage(`${'#'.repeat(cells.length + 2)}\n#${cells}#\n${'#'.repeat(cells.length + 2)}`, { tiles, a });

it.each([
  ['@a...', 'rest'],
  ['@a.', 'crash'],
  ['@a.b', 'crash'],
  ['@aO.', 'fall'],
  ['@a.O', 'rest'],
  ['@aF..', 'rest'],
  ['@aO..', 'rest', 'pidgey'],
])('foresees the shove in %s as the rules play it', (cells, ends, monster) => {
  const scene = row(cells, monster);
  const foreseen = foreseeShove(scene.game.content, scene.seen);
  scene.tick({ type: 'shove' });

  expect(foreseen).toMatchObject({ ends, to: cellOf(scene.enemies.a) });
  expect([scene.all('crashed').length, scene.all('fell').length]).toEqual([
    +(ends === 'crash'),
    +(ends === 'fall'),
  ]);
});

it.each(['@B...', '@B.$', '@B.a'])('foresees where the barrel stops in %s', (cells) => {
  const scene = row(cells);
  const { to } = foreseeShove(scene.game.content, scene.seen);
  expect(scene.tick({ type: 'shove' }).all('tileSlid')).toMatchObject([{ to }]);
});

it.each(['@a.', '@O.', '@B.', '@F.'])('foresees the vault in %s', (cells) => {
  const scene = row(cells);
  const landing = foreseeVault(scene.game.content, scene.seen);
  expect([landing, cellOf(scene.tick({ type: 'vault' }).hero)]).toEqual(Array(2).fill({ x: 3, y: 1 }));
});

it.each([
  ['shove', foreseeShove, '@a..', 'geodude'],
  ['shove', foreseeShove, '@a..', { boss: true }],
  ['shove', foreseeShove, '@...'],
  ['vault', foreseeVault, '@a..', 'pidgey'],
  ['vault', foreseeVault, '@a'],
])('foresees no %s that the rules would refuse (%#)', (type, foresee, cells, monster) => {
  const scene = row(cells, monster);
  expect(foresee(scene.game.content, scene.seen)).toBeNull();
  expect(scene.tick({ type }).all('refused')).toHaveLength(1);
});

it('foresees that a tile which rolls goes on until something stops it', () => {
  const scene = stage('#@*....a#', { tiles: { '*': 'coil_bomb' } });

  expect(foreseeShove(scene.game.content, scene.seen)).toMatchObject({ to: { x: 6, y: 0 }, ends: 'crash' });
});

it.each([1, 2, 5, 6])('knows which skills reach an enemy %i cells ahead', (cells) => {
  for (const id of ['quick_attack', 'thunder_shock', 'flare']) {
    const scene = stage(`#@${'.'.repeat(cells - 1)}a#`, { hero: { skills: [{ id, pp: 1 }] } });
    const { content } = scene.game;
    const foreseen = reachesAhead(content, scene.seen, content.skills.get(id), facedEnemy(scene.seen));

    scene.tick({ type: 'skill', slot: 0 }).until(() => scene.all('skillLanded').length > 0);
    expect(foreseen, id).toBe(scene.lost('a') > 0);
  }
});

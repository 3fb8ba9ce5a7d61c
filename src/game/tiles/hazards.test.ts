import { describe, expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';
import { indexOf } from '../../core/grid.ts';
import { layTile, touch } from './changes.ts';

const content = await stageContent({
  'monsters.json': [
    { id: 'walker', extends: 'dummy', ai: { chaseSpeed: 4 }, loot: { goldMin: 5, goldMax: 5 } },
    { id: 'flier', extends: 'walker', traits: { flying: {} } },
  ],
  'skills.json': [
    { id: 'torch', extends: 'thorn_lash', type: 'fire', power: 0, accuracy: 100 },
    { id: 'water_gun', accuracy: 100 },
    { id: 'spark', accuracy: 100, effects: [] },
  ],
});

const set = (row, options = {}) =>
  stage(['#'.repeat(row.length), row, '#'.repeat(row.length)].join('\n'), { content, ...options });
const shove = { type: 'shove', direction: 'east' };
const causes = (scene) => scene.all('damaged').map(({ cause }) => cause.kind);

describe('a pit', () => {
  it('swallows a walker at its edge, loot and all, and stops one from farther off', () => {
    const scene = set('#@aO.#', { a: 'walker' }).do(shove);

    expect(scene.all('died')).toMatchObject([{ cause: { kind: 'fall' }, by: { id: 0 } }]);
    expect(scene.hero.gold).toBe(0);
    expect(set('#@a.O.#').do(shove).row()).toBe('#@.a..#');
  });

  it('is crossed by fliers and vaulted by the hero, and reads as a wall', () => {
    expect(set('#@.O.a#', { a: 'walker' }).wait(2).enemies.a.x).toBe(5);
    expect(set('#@.O.a#', { a: 'flier' }).wait(2).enemies.a.x).toBe(2);
    expect(set('#@O.#').do({ type: 'vault' }).hero.x).toBe(3);
    expect(set('#@O.#').walk('east').seen.map.terrain[7]).toBe('wall');
  });

  it('only hurts the hero', () => {
    const scene = set('#O@a#', { a: 'pidgey' });
    scene.until(() => scene.all('fell').length > 0);

    expect(scene.all('damaged').at(-1)).toMatchObject({ amount: 20, cause: { kind: 'fall' } });
    expect(scene.hero.x).toBe(2);
  });
});

describe('fire', () => {
  it('runs through grass and webs, gives light, hurts and burns out', () => {
    const scene = set('#@.""a%."#', { a: { on: '"' }, hero: { shuttered: true } })
      .use('torch')
      .wait(1.5);

    expect(scene.covers()).toBe('fire,fire,fire,fire,,grass');
    expect(scene.seen.enemies).toMatchObject([{ lit: true }]);
    expect(causes(scene)).toContain('fire');
    expect(scene.wait(5).covers()).toBe('ash,ash,ash,ash,,grass');
  });

  it('is put out by water, in smoke that blocks sight', () => {
    const scene = set('#@."...a#').use('torch').use('water_gun');

    expect([scene.covers(), scene.seen.enemies]).toEqual(['', []]);
    expect(scene.wait(4).seen.enemies).toHaveLength(1);
  });

  it('makes spores explode', () => {
    const scene = set('#@.:a.#', { tiles: { ':': 'spores' } })
      .use('torch')
      .wait(1);

    expect(scene.all('damaged')).toMatchObject([{ who: { monster: 'dummy' }, cause: { kind: 'blast' } }]);
  });
});

it('carries a shock through a pool', () => {
  const scene = set('#@~~a#', { a: { on: '~' } }).use('spark');

  expect(causes(scene)).toEqual(['shock']);
});

it('holds whoever walks into a web, who can still fight', () => {
  const scene = set('#@%.a#').walk('east', 2);

  expect(scene.all('refused')).toMatchObject([{ why: 'rooted' }]);
  expect(scene.use('water_gun').lost('a')).toBe(18);
  expect(scene.wait(0.5).walk('east').hero.x).toBe(3);
});

describe('a barrel', () => {
  it('slides into an enemy, is marked while its fuse burns, and bursts', () => {
    const scene = set('#@B.a..#').do(shove);

    expect(scene.statuses('a')).toEqual(['stun']);
    expect(scene.seen.marks[0].cells.map(({ x }) => x)).toEqual([3, 2, 4]);
    expect(scene.wait(0.7).all('damaged')).toMatchObject([{ amount: 30, cause: { kind: 'blast' } }]);
    expect(scene.covers()).toBe('fire');
  });

  it('is not remembered once it has burst out of sight', () => {
    const scene = set('#@...B..#');
    const barrel = { x: 5, y: 1 };
    const known = () => scene.seen.map.cover[indexOf(scene.seen.map, barrel)];

    layTile(scene.game, { x: 2, y: 1 }, 'door');
    touch(scene.game, barrel, 'fire');
    expect(scene.tick().seen.map.cover).toContain('lit_barrel');
    scene.wait(1);
    expect([scene.all('blast').length, known()]).toEqual([1, undefined]);
  });

  it('sets off the next, which opens a cracked wall', () => {
    const scene = set('#..@BBC.#').strike().walk('west', 2).wait(2);

    expect(scene.covers()).toBe('fire,fire,rubble');
    expect(scene.lost('@')).toBe(0);
  });
});

it('fires darts at whoever stands on them, when anyone treads on a plate', () => {
  const scene = set('#@_.a#', { a: { on: ':' }, tiles: { _: 'plate', ':': 'dart_floor' } })
    .walk('east')
    .wait(1);

  expect(scene.all('damaged')).toMatchObject([
    { who: { monster: 'dummy' }, cause: { kind: 'trap', id: 'darts' } },
  ]);
});

describe('a door', () => {
  it("blocks sight and a fight's noise until it is walked into", () => {
    const scene = set('#@+.a#', { a: { alert: false } }).strike('west');

    expect([scene.seen.enemies, scene.enemies.a.mind.awareness]).toEqual([[], 'unaware']);
    expect(scene.walk('east').seen.enemies).toHaveLength(1);
  });

  it.each([
    ['a line', (scene) => scene.use('water_gun')],
    ['a throw', (scene) => scene.useItem('oil_flask')],
  ])('stops %s while it is shut', (_, attack) => {
    const through = (door) =>
      attack(set('#@.+..a#', { tiles: { '+': door } }))
        .wait(1)
        .lost('a');

    expect(through('open_door')).toBeGreaterThan(0);
    expect(through('door')).toBe(0);
  });

  it('stuns whoever it is slammed on', () => {
    const scene = set('#@a...#', { a: { on: '/' }, tiles: { '/': 'open_door' } }).do(shove);

    expect([scene.statuses('a'), scene.covers()]).toEqual([['stun'], 'door']);
  });

  it('that is locked takes a key', () => {
    const scene = set('#.@L.#', { tiles: { L: 'locked_door' } }).walk('east');
    expect(scene.all('refused')).toMatchObject([{ why: 'locked' }]);

    scene.run.floor.things.push({ x: 1, y: 1, kind: 'key' });
    expect(scene.walk('west').walk('east', 3).seen.hero).toMatchObject({ x: 4, keys: 0 });
  });
});

it('opens a cracked wall only by lantern light', () => {
  expect(
    set('#@C.#', { hero: { shuttered: true } })
      .strike()
      .covers(),
  ).toBe('cracked_wall');
  expect(set('#@C.#').walk('east').covers()).toBe('rubble');
});

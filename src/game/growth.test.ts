// What a pack can add to the rules with no code.
import { describe, expect, it } from 'vitest';
import { stage, stageContent } from '../../test/support/stage.ts';
import { copyOf } from '../core/copy.ts';
import { perceive } from './perceive.ts';
import { resumeRun } from './start.ts';

const item = (id, effect) => ({ id, name: id, sprite: 'coins', effects: [effect] });

describe('a new status', async () => {
  const content = await stageContent({
    'frost.json': {
      statuses: [
        { id: 'frost', name: 'Frost', seconds: 2, speed: 0.5, bites: true, ailment: true, leaves: 'thawed' },
        {
          id: 'thawed',
          name: 'Thawed',
          wards: ['frost'],
          hooks: [{ on: 'gained', effects: [{ effect: 'heal', health: 1 }] }],
        },
      ],
      items: [item('snowball', { effect: 'status', status: 'frost', strength: 3 })],
    },
  });
  const chilled = () => stage('#####\n#@..#\n#####', { content }).useItem('snowball');

  it('slows and bites, under a cause of its own', () => {
    const scene = chilled();

    expect(scene.seen.hero.stepTicks).toBe(30);
    expect(scene.wait(2).all('damaged')).toMatchObject([
      { amount: 3, cause: { kind: 'status', id: 'frost' } },
      { amount: 3 },
    ]);
  });

  it('leaves another, whose hook fires and which wards it off', () => {
    const scene = chilled().wait(2).useItem('snowball');

    expect(scene.statuses('@')).toEqual(['thawed']);
    expect(scene.lost('@')).toBe(5);
    expect(scene.all('refused')).toMatchObject([{ why: 'noUse' }]);
  });

  it('is cured like any ailment', () => {
    expect(chilled().useItem('antidote').statuses('@')).not.toContain('frost');
  });
});

describe('a tile that spreads', async () => {
  const content = await stageContent({
    'blight.json': {
      tiles: [
        { id: 'moss', name: 'Moss', tags: ['green'] },
        { id: 'brine', name: 'Brine', layer: 'ground', tags: ['salt'] },
        { id: 'husk', name: 'Husk' },
        {
          id: 'blight',
          name: 'Blight',
          spreads: { every: 1, onto: ['green'] },
          lasts: 1.5,
          leaves: 'husk',
          beat: 0.5,
          damage: 2,
          reactions: [{ to: 'salt' }],
        },
        { id: 'thorns', name: 'Thorns', danger: 10 },
        { id: 'fog', name: 'Fog', layer: 'air', opaque: true, lasts: 1 },
      ],
      items: [item('spore', { effect: 'tile', tile: 'blight' })],
      skills: [{ id: 'mist', extends: 'gust', power: 0, effects: [{ effect: 'tile', tile: 'fog' }] }],
      monsters: [{ id: 'walker', extends: 'dummy', ai: { chaseSpeed: 4 } }],
    },
  });
  const options = { content, tiles: { ',': 'moss', _: 'brine', '%': 'thorns' } };
  const coverOf = ({ cover }, width) =>
    cover
      .slice(width + 1, 2 * width - 1)
      .map((id) => id?.[0] ?? '.')
      .join('');

  it('creeps over what it takes to, hurts whoever is on it, and dies back', () => {
    const scene = stage('########\n#@,a,.,#\n########', { ...options, a: { on: ',' } }).useItem('spore');

    expect(coverOf(scene.wait(1).seen.map, 8)).toBe('bbmm.m');
    expect(coverOf(scene.wait(5).seen.map, 8)).toBe('hhhh.m');
    expect(scene.lost('a')).toBe(6);
    expect(scene.run.floor.tileStates).toEqual({});
  });

  it('reacts to a tile that shares its cell', () => {
    const scene = stage('####\n#@,#\n####', { ...options, '@': { on: '_' } }).useItem('spore');

    expect(coverOf(scene.wait(2).seen.map, 4)).toBe('.m');
  });

  it('stays on the map as it was last seen, in a resumed run too', () => {
    const scene = stage('#######\n#@,,,,#\n#.#####\n#.#####\n#######', options).useItem('spore');
    scene.walk('south').wait(8);

    expect(coverOf(scene.seen.map, 7)).toBe('hhhmm');
    expect(coverOf(perceive(resumeRun(content, copyOf(scene.run))).map, 7)).toBe('hhhmm');
    expect(coverOf(scene.walk('north').seen.map, 7)).toBe('hhhhh');
  });

  it('can block sight for as long as it lasts', () => {
    const scene = stage('#######\n#@...a#\n#######', options).use('mist');

    expect(scene.seen.enemies).toHaveLength(0);
    expect(scene.wait(1).seen.enemies).toHaveLength(1);
  });

  it('is walked round by a monster that knows its danger', () => {
    const scene = stage('#######\n#@.%.a#\n#.....#\n#######', { ...options, a: 'walker' }).wait(2);
    const trodden = scene.all('moved').map(({ who }) => `${who.x},${who.y}`);

    expect(trodden).toContain('3,2');
    expect(trodden).not.toContain('3,1');
  });
});

describe("a monster of the hero's faction", async () => {
  const content = await stageContent({
    'hound.json': {
      monsters: [
        { id: 'hound', extends: 'goblin_scout', stats: { maxHealth: 40, attackDamage: 20 } },
        { id: 'biter', extends: 'dummy', stats: { attackRange: 1 } },
      ],
      items: [item('whistle', { effect: 'ally', monster: 'hound' })],
    },
  });
  const HALL = '##########\n#@......a#\n##########';

  it('fights for them, and is no enemy of theirs', () => {
    const scene = stage(HALL, { content }).useItem('whistle');

    expect(scene.seen.allies).toMatchObject([{ monster: { id: 'hound' } }]);
    expect(scene.seen.enemies.map(({ monster }) => monster.id)).toEqual(['dummy']);
    scene.until(() => scene.run.floor.enemies.length === 0);
    expect(scene.all('died')).toMatchObject([
      { who: { monster: 'dummy' }, by: { monster: 'hound', ally: true } },
    ]);
    expect(scene.lost('@')).toBe(0);
  });

  it('is fought in turn by the enemy that it is nearest to', () => {
    const scene = stage(HALL, { content, a: 'biter' }).useItem('whistle');
    scene.until(() => scene.run.floor.allies.length === 0);

    expect(scene.all('died')).toMatchObject([{ who: { monster: 'hound' }, by: { monster: 'biter' } }]);
    expect(scene.hero.gold).toBe(0);
  });

  it('gives way to a vault too', () => {
    const scene = stage('######\n#@^..#\n######', { content }).useItem('whistle');
    Object.assign(scene.run.floor.allies[0], { x: 3, y: 1, busyUntil: 9999 });
    scene.do({ type: 'vault', direction: 'east' });

    expect([scene.hero.x, scene.run.floor.allies[0].x]).toEqual([3, 1]);
  });

  it('leaves the unwary alone, follows the hero, and gives way to them', () => {
    const scene = stage(HALL, { content, a: { alert: false } }).useItem('whistle');
    scene.walk('east', 5).wait(2);

    expect(scene.hero.x).toBe(6);
    expect(scene.run.floor.allies).toMatchObject([{ x: 4 }]);
    expect(scene.hurt()).toEqual([]);
  });
});

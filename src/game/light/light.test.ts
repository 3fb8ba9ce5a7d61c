import { describe, expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';
import { Fog } from '../../world/fog.ts';

const content = await stageContent({
  'monsters.json': [
    { id: 'sentry', extends: 'dummy', stats: { detectionRange: 8 } },
    { id: 'boxer', extends: 'dummy', stats: { attackRange: 1 } },
  ],
});

const shut = { shuttered: true };
const shutter = { type: 'shutter' };
const sentry = (facing) => ({ monster: 'sentry', alert: false, facing });

/** `*` for a lit cell in sight, `-` for a dark one. */
function lightOnRow({ seen: { map } }, y = 1) {
  const signOf = (index) => (map.fog[index] !== Fog.VISIBLE ? ' ' : map.dark.includes(index) ? '-' : '*');
  return Array.from({ length: map.width }, (_, x) => signOf(y * map.width + x)).join('');
}

describe('light', () => {
  const HALL = `
    ##################
    #@...........!..a#
    ##################`;

  it('shows a lit place out to 12 cells from the dark, and the dark only within 3', () => {
    expect(lightOnRow(stage(HALL, { content, hero: shut }))).toBe('-----    *****    ');
    expect(lightOnRow(stage(HALL, { content }))).toBe('**************    ');
  });

  it('does not show through a wall', () => {
    const scene = stage('##########\n#@....#!.#\n##########', { content, hero: shut });

    expect(lightOnRow(scene)).toBe('-----     ');
  });

  it('gives a hero with a shut lantern away, until the lamp is put out', () => {
    const noticed = (picture) =>
      stage(picture, { content, a: sentry('west'), hero: shut }).wait(1).enemies.a.mind.awareness;
    const scene = stage('##########\n#@!.....a#\n##########', { content, hero: shut });

    expect(noticed('##########\n#@!.....a#\n##########')).toBe('alert');
    expect(noticed('##########\n#@......a#\n##########')).toBe('unaware');
    expect(scene.walk('east').seen.hero.lit).toBe(false);
    expect(scene.do(shutter).seen.map.cover[12]).toBe('lit_lamp');
  });

  it('turns an enemy round from behind within 4 cells, so that an ambush needs the dark', () => {
    const creep = (hero) => stage('#########\n#@.....a#\n#########', { content, a: sentry('east'), hero });

    expect(creep({}).walk('east').wait(1).enemies.a.facing).toBe('east');
    expect(creep({}).walk('east', 5).strike().lost('a')).toBe(10);
    expect(creep(shut).walk('east', 5).strike().lost('a')).toBe(30);
  });
});

describe('the flash', () => {
  const ROOM = `
    #########
    #b.@a..c#
    #########`;
  const charged = () =>
    stage(ROOM, { content, a: 'boxer', b: { alert: false, facing: 'west' }, hero: shut }).tick();

  it('dazzles those within 3 cells who face it, and breaks their wind-ups', () => {
    const scene = charged().do(shutter);

    expect(['a', 'c'].map((letter) => scene.statuses(letter))).toEqual([['dazzled'], []]);
    expect(scene.all('flashed')).toMatchObject([{ caught: 1 }]);
    expect(scene.wait(0.9).lost('@')).toBe(0);
  });

  it('lasts until they are hit', () => {
    expect(charged().do(shutter).strike().statuses('a')).toEqual(['braced']);
  });

  it('keeps the lantern open for 2 s, and needs it shut for 4', () => {
    const scene = stage('####\n#@.#\n####', { content, hero: shut }).do(shutter).do(shutter);
    expect(scene.all('refused')).toMatchObject([{ why: 'lanternNotReady' }]);

    expect(scene.wait(2).do(shutter).wait(3.9).do(shutter).all('flashed')).toHaveLength(1);
    expect(scene.wait(2).do(shutter).wait(4).do(shutter).all('flashed')).toHaveLength(2);
  });
});

it('feels the walls within 4 cells through rock, and counts none of it as explored', () => {
  const { map, explored } = stage('#########\n#@#.....#\n#########', { content }).seen;

  expect(map.felt.slice(12, 17)).toEqual([false, false, false, undefined, undefined]);
  expect([map.terrain[12], explored]).toEqual([undefined, 1 / 6]);
});

// The pictures and moves that the tests of relics, lanterns and families share.
import { stage, stageContent } from './stage.ts';

export const content = await stageContent({
  'monsters.json': [
    { id: 'gnat', extends: 'dummy', stats: { maxHealth: 5 } },
    { id: 'boxer', extends: 'dummy', stats: { attackRange: 1, attackCooldown: 60 } },
    { id: 'gunner', extends: 'dummy', skills: ['starlight'], stats: { skillCooldown: 60 } },
  ],
  'skills.json': [{ id: 'water_gun', accuracy: 100 }],
  'relics.json': [
    {
      id: 'ouroboros',
      name: 'Ouroboros',
      description: 'Sets itself off.',
      sprite: 'chest',
      hooks: [{ on: 'lineHit', effects: [{ effect: 'skill', skill: 'water_gun' }] }],
    },
  ],
});

export const PAIR = `
  ##########
  #.@ab....#
  ##.#######
  ##########`;
export const ALONE = PAIR.replace('b', '.');
export const BEND = `
  #####
  #@a.#
  ###b#
  ###c#
  #####`;

export const shut = () => ({ shuttered: true, readyAt: {} });
export const shutter = { type: 'shutter' };
export const flash = (set, picture = ALONE, options = {}) =>
  set(picture, { hero: shut(), ...options }).do(shutter);
export const vault = { type: 'vault', direction: 'east' };
export const pp = (scene) => scene.hero.skills[0].pp;

export const holding =
  (...relics) =>
  (picture, options = {}) =>
    stage(picture, { content, relics, ...options });

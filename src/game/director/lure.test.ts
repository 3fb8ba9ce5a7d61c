import { expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';

const content = await stageContent({
  'dungeons.json': [{ id: 'stage_mothy', extends: 'stage_default', drawnToLight: 'moth' }],
});

const BEND = `
  ############
  #......@...#
  #.##########
  #.##########
  #..........#
  ############`;

const shutter = { type: 'shutter' };
const lit = () => stage(BEND, { content, biome: 'mothy' });

it('draws a swarm out of sight after 10 s of open lantern, which gives no reward', () => {
  const scene = lit().wait(9.9);
  expect(scene.run.floor.enemies).toEqual([]);

  expect(scene.wait(0.1).run.floor.enemies).toMatchObject(Array(4).fill({ monster: 'moth', rewards: false }));
  expect(scene.all('enemySpawned').filter(({ who }) => who.seen)).toEqual([]);
});

it('begins the count again after a full charge, but not after a blink', () => {
  const afterShutFor = (seconds) =>
    lit().wait(8).do(shutter).wait(seconds).do(shutter).wait(3).run.floor.enemies;

  expect([afterShutFor(1).length, afterShutFor(4.2).length]).toEqual([4, 0]);
});

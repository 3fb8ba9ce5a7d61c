import { expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';
import { ticksIn } from '../../core/ticks.ts';

const content = await stageContent({
  'dungeons.json': [{ id: 'stage_hunted', extends: 'stage_default', hunter: 'hunter' }],
  'monsters.json': [{ id: 'sentry', extends: 'dummy', stats: { detectionRange: 6 } }],
});

const HALL = `
  ########################
  #@.....................#
  ######################.#
  #a.....................#
  ########################`;

function hunted(seconds, options = {}) {
  const scene = stage(HALL, {
    content,
    biome: 'hunted',
    a: { alert: false },
    hero: { health: 900, maxHealth: 900 },
    ...options,
  });
  scene.run.floor.hunt = { dueAt: ticksIn(seconds), came: false };
  return scene;
}

it('comes sooner for an alarm and for a loud noise, but not for a fight', () => {
  const sooner = (scene) => (ticksIn(100) - scene.seen.hunt.dueAt) / 60;
  const watched = stage('#####\n#@.a#\n#####', {
    content,
    biome: 'hunted',
    a: { monster: 'sentry', alert: false },
  });
  watched.run.floor.hunt = { dueAt: ticksIn(100), came: false };

  expect(sooner(hunted(100).strike())).toBe(0);
  expect(sooner(hunted(100).use('sonic_boom'))).toBe(6);
  expect(sooner(watched.wait(1))).toBe(3);
});

it('enters well away from the hero, once, and follows their light with its escorts', () => {
  const scene = hunted(1).wait(2);
  expect(scene.all('hunterCame')).toEqual([]);

  scene.walk('east', 21).walk('south', 2).wait(14);
  const { enemies } = scene.run.floor;

  expect(scene.all('hunterCame')).toMatchObject([{ who: { x: 1, y: 1 } }]);
  expect(
    enemies
      .filter(({ x }) => x > 15)
      .map(({ monster }) => monster)
      .sort(),
  ).toEqual(expect.arrayContaining(['hunter', 'wisp']));
});

it('drops a relic, and the hunt is over', () => {
  const scene = hunted(0).walk('east', 12);
  const hunter = scene.run.floor.enemies.find(({ monster }) => monster === 'hunter');

  expect(scene.seen.hunt.slain).toBe(false);
  scene.tick({ type: 'test', action: 'slay', enemy: hunter.id });
  expect(scene.seen.hunt.slain).toBe(true);
  expect(scene.run.floor.things).toContainEqual({ x: hunter.x, y: hunter.y, kind: 'relic' });
});

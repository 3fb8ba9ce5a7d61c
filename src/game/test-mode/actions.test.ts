import { expect, it } from 'vitest';
import { stage } from '../../../test/support/stage.ts';
import { hashOf } from '../../core/hash.ts';
import { step } from '../step.ts';
import { inspect, perceiveWithoutFog, survey } from './inspect.ts';

const HALL = `
  ##########
  #@.......#
  ####.#####
  #b..^...1#
  ##########`;

function withBoss() {
  const scene = stage(HALL).tick({ type: 'test', action: 'spawn', monster: 'candle_king' });
  const boss = scene.run.floor.enemies.at(-1);
  const press = (action) => scene.tick({ type: 'test', action, enemy: boss.id }) && boss;

  return { scene, boss, press };
}

it('marks the run', () => {
  expect(stage(HALL).seen.tested).toBe(false);
  expect(stage(HALL).tick({ type: 'test', action: 'begin' }).seen.tested).toBe(true);
});

it('forces a spawn ahead of the hero, as a boss if some dungeon has it for one', () => {
  expect(withBoss().boss).toMatchObject({ x: 4, y: 1, facing: 'west', boss: true, rewards: false });
});

it('toggles invulnerability and the shield', () => {
  const { press } = withBoss();
  const flags = ['invulnerable', 'shield', 'invulnerable', 'shield'].map(
    (action) => press(action).stateFlags,
  );

  expect(flags).toEqual([0x01, 0x03, 0x02, 0]);
});

it('advances the phase through the ordinary change, and then starts over', () => {
  const { press } = withBoss();

  expect(press('phase')).toMatchObject({ stateFlags: 0x41, stateData: { phase: 1 } });
  expect([press('phase').stateData.phase, press('phase').stateData.phase]).toEqual([2, 0]);
});

it('cycles health through 70%, 30% and 10%, and the phases follow', () => {
  const { press } = withBoss();
  const stops = [1, 2, 3, 4].map(() => {
    const { health, maxHealth } = press('health');
    return Math.round((100 * health) / maxHealth);
  });
  const { scene, boss, press: pressAgain } = withBoss();

  expect(stops).toEqual([70, 30, 10, 70]);
  pressAgain('health');
  expect(scene.all('phaseChanged')).toMatchObject([{ who: { id: boss.id }, phase: 1 }]);
});

it('kills by the ordinary rules, so that a splitter divides', () => {
  const scene = stage(HALL).tick({ type: 'test', action: 'spawn', monster: 'splitter' });
  scene.tick({ type: 'test', action: 'slay', enemy: scene.run.lastEnemyId });

  const halves = scene.run.floor.enemies.filter(({ monster }) => monster === 'splitter');
  expect(halves).toMatchObject([{ stateFlags: 0x20 }, { stateFlags: 0x20 }]);
});

it("restores the hero's health and PP", () => {
  const scene = stage(HALL);
  const { hero } = scene.run;
  const before = structuredClone({ health: hero.health, skills: hero.skills });

  hero.health = 1;
  hero.skills[0].pp = 0;
  scene.tick({ type: 'test', action: 'heal' });
  expect(hero).toMatchObject(before);
});

it('carries the hero to a cell or beside whoever is in it, but not into a wall or off the map', () => {
  const carry = (x, y) => stage(HALL).tick({ type: 'test', action: 'carry', to: { x, y } }).seen.hero;

  expect(carry(7, 1)).toMatchObject({ x: 7, y: 1 });
  expect(carry(1, 3)).toMatchObject({ x: 2, y: 3 });
  for (const hero of [carry(2, 2), carry(-4, 90)]) expect(hero).toMatchObject({ x: 1, y: 1 });
});

it('forces an event, and jumps to a floor of another seed', () => {
  const scene = stage(HALL).tick({ type: 'test', action: 'event', event: 'whetstone' });
  expect(scene.seen.prompt).toMatchObject({ event: 'whetstone' });

  scene.tick({ type: 'test', action: 'floor', floor: 99, seed: ' other ' });
  expect(scene.seen).toMatchObject({ floor: 3, mazeNumber: 2, prompt: null });
  expect(inspect(scene.game).seed).toBe('other');
});

it('shows state that fails validation', () => {
  const { scene, boss, press } = withBoss();

  press('phase');
  step(scene.game, { type: 'test', action: 'invulnerable', enemy: boss.id });

  expect(inspect(scene.game).enemies.at(-1).problems).toEqual(['PHASE_CHANGE is set without INVULNERABLE']);
});

it('sees everything without changing the run', () => {
  const { game } = stage(HALL);
  const before = hashOf(game.run);

  expect(inspect(game)).toMatchObject({
    points: [{ steps: 9, waiting: null }],
    triggers: [{ kind: 'trap' }],
  });
  expect(survey(game).nodes.junctions).toHaveLength(2);
  expect(perceiveWithoutFog(game).enemies).toMatchObject([{ x: 1, y: 3 }]);
  expect(perceiveWithoutFog(game).map.fog).not.toContain(0);
  expect(hashOf(game.run)).toBe(before);
});

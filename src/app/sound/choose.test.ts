import { expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { stage } from '../../../test/support/stage.ts';
import { isWithBoss, soundsOf } from './choose.ts';

const heard = (scene, events = scene.events) => soundsOf(events, scene.seen, scene.game.content);
const cuesOf = (scene, events?) => heard(scene, events).map(({ cue }) => cue);

function whoIs(scene, letter) {
  const { id, x, y } = scene.enemies[letter];
  return { id, x, y, monster: 'dummy', seen: scene.seen.enemies.some((enemy) => enemy.id === id) };
}

const stepOf = (scene, letter) => ({ type: 'moved', kind: 'step', who: whoIs(scene, letter) });
const treadOf = (scene, letter) => heard(scene, [stepOf(scene, letter)])[0];

/** a and e are in sight. c is 7 steps away round two corners, and d is walled off. */
const corners = () =>
  stage(`
    ###########
    #a..@....e#
    ###.###.###
    #d#.#c..###
    ###########`);

it('places what is in sight left or right, and quieter the farther it is', () => {
  const scene = corners();
  const [left, right] = [treadOf(scene, 'a'), treadOf(scene, 'e')];

  expect([Math.sign(left.pan), Math.sign(right.pan), left.muffled]).toEqual([-1, 1, false]);
  expect(right.volume).toBeLessThan(left.volume);
});

it('hears an unseen enemy by steps, muffled, and never through a wall', () => {
  const scene = corners();

  expect(treadOf(scene, 'c')).toMatchObject({ cue: 'stepEnemy', muffled: true, volume: 0.86 ** 7 });
  expect(treadOf(scene, 'd')).toBeUndefined();
});

it("keeps an unseen enemy's mood secret", () => {
  const scene = corners();
  const moodOf = (letter) => ({
    type: 'awarenessChanged',
    awareness: 'suspicious',
    who: whoIs(scene, letter),
  });

  expect([cuesOf(scene, [moodOf('a')]), cuesOf(scene, [moodOf('c')])]).toEqual([['suspicious'], []]);
});

it('plays only the nearest of a crowd of like sounds', () => {
  const scene = corners();
  const steps = ['c', 'a', 'e'].map((letter) => stepOf(scene, letter));

  expect(heard(scene, steps)).toEqual([treadOf(scene, 'a')]);
});

it.each([
  ['.', 'default', 'stepStone'],
  ['"', 'forest', 'stepGrass'],
  ['~', 'sea', 'stepWater'],
  ['=', 'electric', 'stepMetal'],
])('sounds a step onto %s in the %s biome as %s', (sign, biome, cue) => {
  const scene = stage(`#####\n#@${sign}.#\n#####`, { biome }).walk('east');

  expect(cuesOf(scene, scene.all('moved'))).toEqual([cue]);
});

it('treads more softly with the lantern shut', () => {
  const [open, shut] = [false, true].map((shuttered) => {
    const scene = stage('####\n#@.#\n####', { hero: { shuttered } }).walk('east');
    return heard(scene, scene.all('moved'))[0].volume;
  });

  expect(shut).toBeLessThan(open);
});

it('sounds a strike as a swing and a hit', () => {
  expect(cuesOf(stage('####\n#@a#\n####').strike())).toEqual(expect.arrayContaining(['swing', 'hit']));
});

it("sounds every skill as its type's look", () => {
  const scene = corners();

  for (const { id, type } of shipped.skills.all) {
    const landing = { type: 'skillLanded', skill: id, who: whoIs(scene, 'a') };
    expect(cuesOf(scene, [landing]), id).toEqual([shipped.types.get(type).look]);
  }
});

it('stays tense from the sight of a boss until it dies or the floor is left', () => {
  const facing = stage('#####\n#@.a#\n#####', { a: { boss: true } }).seen;
  const away = corners().seen;

  expect([isWithBoss(false, [], away), isWithBoss(false, [], facing)]).toEqual([false, true]);
  expect(isWithBoss(true, [{ type: 'died', boss: false }], away)).toBe(true);
  expect(isWithBoss(true, [{ type: 'died', boss: true }], away)).toBe(false);
  expect(isWithBoss(true, [{ type: 'mazeGenerated' }], away)).toBe(false);
});

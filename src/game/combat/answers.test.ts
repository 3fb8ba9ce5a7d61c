// What the hero can do about a marked attack.
import { describe, expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';

const content = await stageContent({
  'monsters.json': [
    { id: 'boxer', extends: 'dummy', stats: { attackRange: 1, attackCooldown: 2 } },
    { id: 'chaser', extends: 'boxer', ai: { chaseSpeed: 2 } },
  ],
});

const ALCOVE = `
  ##########
  #....@a..#
  #####.####
  ##########`;

const threatened = (a = 'boxer', options = {}) => stage(ALCOVE, { content, a, ...options }).tick();
const west = { type: 'move', direction: 'west' };
const shove = { type: 'shove', direction: 'east' };

describe("an attack's recovery", () => {
  it('is cut short by a step, but not by another attack', () => {
    expect(threatened().tick({ type: 'strike' }).tick(west).hero.x).toBe(4);
    expect(threatened().tick({ type: 'strike' }).tick({ type: 'strike' }).lost('a')).toBe(10);
  });

  it('still has to pass before the next attack lands', () => {
    const scene = stage('######\n#.@a.#\n######', { content }).tick({ type: 'strike' });
    scene.do({ type: 'vault' }).tick({ type: 'strike', direction: 'west' });

    expect(scene.lost('a')).toBe(10);
    expect(scene.until(() => scene.lost('a') === 20).run.tick).toBe(27);
  });

  it('costs no PP for a skill that is dodged out of', () => {
    const scene = threatened('boxer', { hero: { skills: [{ id: 'selfdestruct', pp: 3 }] } });
    scene.tick({ type: 'skill', slot: 0 }).do(west).wait(2);

    expect([scene.hero.skills[0].pp, scene.lost('a')]).toEqual([3, 0]);
  });
});

describe('a miss', () => {
  const sidestep = (scene) => scene.walk('south').until(() => scene.all('unharmed').length > 0);

  it('after a sidestep leaves it reeling: the next hit does double, and readies the shove', () => {
    const scene = sidestep(threatened('boxer', { hero: { readyAt: { shove: 999 } } }));
    expect(scene.statuses('a')).toEqual(['reeling']);

    scene.walk('north').strike('east');
    expect(scene.all('damaged')).toMatchObject([{ amount: 20, opening: true }]);
    expect(scene.statuses('a')).toEqual([]);
    expect(scene.seen.hero.shoveReadyAt).toBeLessThanOrEqual(scene.run.tick);
  });

  it('leaves no opening in the dark', () => {
    expect(sidestep(threatened('boxer', { hero: { shuttered: true } })).statuses('a')).toEqual([]);
  });

  it('after a step back is followed at once by a step in and a longer blow', () => {
    const scene = threatened('chaser').do(west).wait(0.5);

    expect(scene.row()).toBe('#...@a...#');
    expect(scene.seen.marks[0].cells.map(({ x }) => x)).toEqual([4, 3]);
    expect(scene.do(west).wait(0.5).lost('@')).toBe(10);
  });
});

describe('the shove', () => {
  it('pushes two cells, breaks the wind-up, and then needs 3 s', () => {
    const scene = threatened().do(shove);

    expect(scene.row()).toBe('#....@..a#');
    expect([scene.seen.marks, scene.statuses('a')]).toEqual([[], []]);
    expect(scene.walk('east', 2).do(shove).all('refused')).toMatchObject([{ why: 'shoveNotReady' }]);
  });

  it('stuns against a wall, after which nothing breaks a wind-up for 3 s', () => {
    const scene = stage('#####\n#@a.#\n#####', { content, a: 'boxer' }).do(shove);
    expect(scene.statuses('a')).toEqual(['stun']);

    scene.walk('east').until(() => scene.seen.marks.length > 0);
    scene.hero.readyAt.shove = 0;
    expect(scene.statuses('a')).toEqual(['braced']);
    expect(scene.do(shove).all('refused')).toMatchObject([{ why: 'braced' }]);
    expect(scene.use('stamp').wait(0.5).lost('@')).toBe(10);
  });

  it('hurts both bodies in a crash', () => {
    const scene = stage('######\n#@a.b#\n######', { content }).do(shove);

    expect(scene.all('damaged')).toMatchObject([
      { amount: 23, cause: { kind: 'crash' } },
      { amount: 23, cause: { kind: 'crash' } },
    ]);
  });

  it('is not spent on thin air, or on a boss', () => {
    const scene = threatened({ boss: true }).do({ type: 'shove', direction: 'west' }).do(shove);

    expect(scene.all('refused').map(({ why }) => why)).toEqual(['nothingToShove', 'tooHeavy']);
    expect(scene.seen.hero.shoveReadyAt).toBe(0);
  });
});

import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { stage, stageContent } from '../../../test/support/stage.ts';
import { DIRECTIONS } from '../../core/direction.ts';
import { stepsOnFoot } from '../../world/one-way.ts';
import { plainStart, startRun } from '../start.ts';

const content = await stageContent({
  'monsters.json': [{ id: 'sentry', extends: 'dummy', stats: { detectionRange: 6 } }],
  'skills.json': [
    { id: 'spark', accuracy: 100 },
    { id: 'bug_bite', accuracy: 100 },
  ],
  'biomes.json': [{ id: 'electric', terrain: { beat: 3, damage: 5 } }],
});

describe('tall grass', () => {
  const MEADOW = `
    #######
    #@"""a#
    #######`;
  const inGrass = { on: '"' };

  it('hides the hero from all but a neighbour', () => {
    const options = { content, biome: 'forest', '@': inGrass, a: { monster: 'sentry', alert: false } };
    const scene = stage(MEADOW, options).wait(1);

    expect(scene.enemies.a.mind.awareness).toBe('unaware');
    expect(scene.seen.enemies[0].watching).toEqual([{ x: 4, y: 1 }]);
    expect(scene.walk('east', 3).wait(0.5).enemies.a.mind.awareness).toBe('alert');
  });

  it('hides an enemy too, though it can be heard', () => {
    const scene = stage(MEADOW, { content, biome: 'forest', a: inGrass });

    expect(scene.seen).toMatchObject({ enemies: [], ripples: [{ x: 5 }] });
    expect(scene.walk('east', 3).seen).toMatchObject({ enemies: [{ x: 5 }], ripples: [] });
  });
});

describe('pools', () => {
  const SHALLOWS = `
    #######
    #@~...#
    #######`;

  it('are slow, and loud even with the lantern shut', () => {
    const wading = stage(SHALLOWS, { content, biome: 'sea' }).walk('east');
    const creeping = stage(SHALLOWS, { content, biome: 'sea', hero: { shuttered: true } }).walk('east');

    expect(wading.run.tick).toBe(25);
    expect(creeping.all('noise')).toMatchObject([{ steps: 6 }]);
  });

  it('carry Electric, and nothing else, to everyone in the same pool', () => {
    const picture = `
      #######
      #@a~#d#
      ###~#.#
      ###bc.#
      #######`;
    const options = { content, biome: 'sea', a: { on: '~' }, b: { on: '~' }, d: { on: '~' } };

    expect(stage(picture, options).use('spark').hurt()).toEqual(['a', 'b']);
    expect(stage(picture, options).use('bug_bite').hurt()).toEqual(['a']);
  });
});

describe('charged floor', () => {
  const PLATES = `
    #######
    #@=.ab#
    #######`;

  it('sparks on the beat that it shows, and hurts whoever is on it then', () => {
    const scene = stage(PLATES, { content, biome: 'electric', a: { on: '=' } }).walk('east');

    expect(scene.seen.beat).toEqual({ at: 180, period: 180 });
    expect(scene.until(() => scene.lost('@') > 0).run.tick).toBe(180);
    expect([scene.lost('@'), scene.hurt()]).toEqual([5, ['a']]);
    expect(scene.walk('east').wait(6).lost('@')).toBe(5);
  });

  it('spares what lives there', () => {
    const scene = stage(PLATES, {
      content,
      biome: 'electric',
      b: { monster: 'magnemite', alert: false, facing: 'east', on: '=' },
    });

    expect(scene.wait(4).lost('b')).toBe(0);
  });
});

describe('braziers', () => {
  it('keep sight at 5 until one is lit, and again far from it', () => {
    const picture = `
      ################
      #@*............#
      ################`;
    const scene = stage(picture, { content, biome: 'crypt' });

    expect(scene.seen.hero.sight).toBe(5);
    expect(scene.walk('east').seen.hero.sight).toBe(8);
    expect(scene.all('brazierLit')).toHaveLength(1);
    expect(scene.walk('east', 10).seen.hero.sight).toBe(8);
    expect(scene.walk('east').seen.hero.sight).toBe(5);
  });
});

describe('currents', () => {
  it('carry the hero to their end, and cannot be walked up', () => {
    const picture = `
      ########
      #@→→→..#
      ########`;
    const scene = stage(picture, { content, biome: 'void' }).walk('east');

    expect(scene.row()).toBe('#....@.#');
    expect(scene.walk('west').all('refused')).toMatchObject([{ why: 'current' }]);
  });

  it('leave the hero free to fight what blocks them', () => {
    const picture = `
      #######
      #@→→a.#
      #######`;

    expect(stage(picture, { content, biome: 'void' }).walk('east').strike().lost('a')).toBe(10);
  });

  it('never cut any cell off from the start or the stairs', () => {
    for (let seed = 0; seed < 40; seed++) {
      const {
        run: { floor },
        cache: { tiles },
      } = startRun(shipped, plainStart(shipped, { dungeon: 'hollow_star', seed }));
      // What lies behind a locked door or a cracked wall is cut off with no currents at all.
      const still = tiles.terrain.map((terrain) => (terrain === 'wall' ? 'wall' : 'plain'));
      const open = stepsOnFoot(floor, still, floor.start);

      expect(tiles.terrain.some((terrain) => DIRECTIONS.includes(terrain))).toBe(true);
      expect(stepsOnFoot(floor, tiles.terrain, floor.exit).size).toBe(open.size);
      expect(stepsOnFoot(floor, tiles.terrain, floor.start).size).toBe(open.size);
    }
  });
});

it.each([
  ['tiny_woods', 'grass'],
  ['beach_cave', 'pool'],
  ['thunderwave_cave', 'charged'],
  ['old_crypt', 'brazier'],
])('%s has %s', (dungeon, terrain) => {
  const { tiles } = startRun(shipped, plainStart(shipped, { dungeon, seed: 'abc' })).cache;

  expect(tiles.terrain).toContain(terrain);
});

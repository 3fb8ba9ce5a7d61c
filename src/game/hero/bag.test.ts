import { describe, expect, it } from 'vitest';
import { stage } from '../../../test/support/stage.ts';

const HALL = `
  ###########
  #.........#
  #@...ab...#
  #.........#
  ###########`;
const EMPTY = HALL.replace('ab', '..');

const holding = (id, count = 1) => ({ hero: { bag: [{ id, count }] } });
const toss = (item, direction = 'east') => ({ type: 'throw', item, direction });

function beside(thing, count) {
  const scene = stage(EMPTY, { hero: { gold: 50, bag: [{ id: 'floor_map', count }] } });
  scene.run.floor.things.push({ x: 2, y: 2, kind: 'item', ...thing });
  return scene.walk('east');
}

describe('a full bag', () => {
  it('leaves an item lying, and takes it as soon as there is room', () => {
    const scene = beside({ item: 'antidote' }, 6);
    expect(scene.all('itemLeft')).toHaveLength(1);
    expect(scene.seen.things).toMatchObject([{ item: 'antidote', x: 2 }]);

    scene.do(toss('floor_map'));
    expect(scene.hero.bag).toEqual([
      { id: 'floor_map', count: 5 },
      { id: 'antidote', count: 1 },
    ]);
  });

  it('keeps all that an older save had in it', () => {
    const scene = beside({ item: 'antidote' }, 9).do(toss('floor_map'));

    expect(scene.hero.bag).toEqual([{ id: 'floor_map', count: 8 }]);
  });

  it('does not stop an instant item', () => {
    expect(beside({ item: 'rusty_sword' }, 6).hero.attack).toBe(16);
  });

  it('buys nothing, and pays nothing', () => {
    const scene = beside({ item: 'antidote', price: 10 }, 6).do({ type: 'choose', option: 0 });

    expect(scene.seen.prompt.options).toEqual([{ affordable: false }, { affordable: true }]);
    expect(scene.hero.gold).toBe(50);
  });
});

describe('a thrown item', () => {
  it('lands six cells off with a noise, and lies there', () => {
    const scene = stage(EMPTY, holding('antidote')).do(toss('antidote'));

    expect(scene.seen.things).toEqual([{ x: 7, y: 2, kind: 'item', item: 'antidote' }]);
    expect(scene.all('noise')).toMatchObject([{ at: { x: 7, y: 2 } }]);
  });

  it('comes down short of a pit', () => {
    expect(stage('#@..OO#', holding('antidote')).do(toss('antidote')).seen.things).toMatchObject([{ x: 3 }]);
  });

  it('is set down unbroken against a wall', () => {
    const scene = stage(HALL, holding('oil_flask')).do(toss('oil_flask', 'west'));

    expect([scene.covers(2), scene.seen.things]).toMatchObject(['', [{ x: 1, item: 'oil_flask' }]]);
  });

  it('is refused when the bag has none', () => {
    expect(stage(HALL).do(toss('oil_flask')).all('refused')).toMatchObject([{ why: 'noItem' }]);
  });

  it('of oil bursts on the first enemy, in fire', () => {
    const scene = stage(HALL, holding('oil_flask')).do(toss('oil_flask'));

    expect([scene.hurt(), scene.covers(2), scene.hero.bag]).toEqual([['a', 'b'], 'fire,fire,fire', []]);
  });

  it('of oil is thrown when it is used, unless a wall is in the way', () => {
    expect(stage(HALL).useItem('oil_flask', 'east').hurt()).toEqual(['a', 'b']);
    expect(stage(HALL).useItem('oil_flask', 'west').all('refused')).toMatchObject([{ why: 'noUse' }]);
  });

  it('of water puts out a lamp, and its puddles carry lightning', () => {
    const scene = stage('########\n#@..a!.#\n#...b..#\n########', holding('water_flask')).do(
      toss('water_flask'),
    );
    expect(scene.covers(1)).toBe('puddle,puddle,lamp');

    const soaked = scene.lost('b');
    expect(scene.use('thunder_shock').lost('b')).toBeGreaterThan(soaked);
  });

  it('of smoke hides what is behind it', () => {
    const scene = stage('#@.......a#', holding('smoke_pellet', 1));
    expect(scene.seen.enemies).toHaveLength(1);

    expect(scene.do(toss('smoke_pellet')).seen.enemies).toEqual([]);
  });

  it('of tin is heard where it lands, and not where it came from', () => {
    const scene = stage(EMPTY, holding('tin_decoy')).do(toss('tin_decoy'));

    expect(scene.all('noise')).toMatchObject([{ at: { x: 7, y: 2 }, steps: 12 }]);
  });
});

import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { stage } from '../../../test/support/stage.ts';
import { goToFloor } from '../floor/enter.ts';
import { perceive } from '../perceive.ts';
import { plainStart, startRun } from '../start.ts';

const begin = (dungeon, seed, upgrades = {}) =>
  startRun(shipped, { ...plainStart(shipped, { dungeon, seed }), upgrades });
const choiceIn = (game) => perceive(game).things.filter(({ choice }) => choice);
const choose = (option) => ({ type: 'choose', option });
const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];

function before(things, hero = {}) {
  const scene = stage('######\n#@...#\n######', { hero });
  scene.run.floor.things = things.map((thing, index) => ({ x: 4 - index, y: 1, kind: 'relic', ...thing }));
  return scene;
}

describe('the first room', () => {
  it.each(SEEDS)('shows three families, and asks nothing yet: seed %s', (seed) => {
    const game = begin('tiny_woods', seed);

    expect(new Set(choiceIn(game).map(({ relic }) => shipped.relics.get(relic).family)).size).toBe(3);
    expect(game.run.prompt).toBeNull();
  });

  it('is not in the classic maze, nor on a later floor', () => {
    const game = begin('tiny_woods', 'a');
    goToFloor(game, 2);

    expect([choiceIn(begin('classic_maze', 'a', { heirloom: 1 })), choiceIn(game)]).toEqual([[], []]);
  });

  it('shows the whole choice at one pedestal, and takes the rest away with the one chosen', () => {
    const scene = before(['prism', 'millstone', 'hot_poker'].map((relic) => ({ relic, choice: true }))).walk(
      'east',
    );
    expect(scene.seen.prompt.relics).toEqual(['hot_poker', 'prism', 'millstone']);

    scene.do(choose(3));
    expect([scene.seen.prompt, scene.seen.things.length]).toEqual([null, 3]);

    scene.walk('east').do(choose(1));
    expect([scene.hero.relics, scene.seen.things]).toEqual([['prism'], []]);
  });
});

describe('a pedestal', () => {
  it('gives the relic that it shows, or another to a hero who has it', () => {
    const taken = (relics) => before([{ relic: 'prism' }], { relics }).walk('east', 3).hero.relics;

    expect(taken([])).toEqual(['prism']);
    expect(new Set(taken(['prism'])).size).toBe(2);
  });

  it.each([
    [149, 149, []],
    [160, 10, ['prism']],
  ])('in a shop leaves a hero of %i gold with %i', (gold, left, relics) => {
    const { hero } = before([{ relic: 'prism', price: 150 }], { gold })
      .walk('east', 3)
      .do(choose(0));

    expect(hero).toMatchObject({ gold: left, relics });
  });

  it.each(SEEDS)('is guarded on every second floor, and for sale on the others: seed %s', (seed) => {
    const game = begin('beach_cave', seed);
    const floors = [1, 2, 3, 4].map((number) => {
      if (number > 1) goToFloor(game, number);
      const { things } = game.run.floor;
      return [
        things.some(({ relic, price, choice }) => relic && !price && !choice),
        things.some(({ price }) => price),
      ];
    });

    expect(floors).toEqual([
      [true, false],
      [false, true],
      [true, false],
      [false, true],
    ]);
  });
});

describe('upgrades', () => {
  it('widen the first choice and the bag', () => {
    const game = begin('tiny_woods', 'a', { heirloom: 1, padded_coat: 2 });

    expect([choiceIn(game).length, perceive(game).hero.bagSize]).toEqual([5, 10]);
  });

  it('leave nothing behind, though the bag is too small for them', () => {
    const { bag } = begin('tiny_woods', 'a', { packed_lunch: 3, pocket_tricks: 2 }).run.hero;

    expect(bag.map(({ count }) => count)).toEqual([4, 2, 2]);
  });

  it("draw the stairs' boons again, once for each rank", () => {
    const scene = stage('#@>#');
    scene.run.start.upgrades = { iron_ferrule: 1 };
    const offered = () => scene.run.prompt.boons.map(({ id }) => id);

    scene.walk('east').do({ type: 'descend' });
    const first = offered();
    scene.do(choose(4));
    const second = offered();
    scene.do(choose(4));

    expect(new Set([...first, ...second]).size).toBe(6);
    expect(offered()).toEqual(second);
  });
});

import { expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';

const content = await stageContent({
  'monsters.json': [
    {
      id: 'brawler',
      extends: 'dummy',
      stats: { moveSpeed: 3, attackRange: 1 },
      ai: { chaseSpeed: 4, aggroRadius: 12 },
    },
    { id: 'bowman', extends: 'brawler', archetype: 'Ranged' },
  ],
});

const room = { x: 9, y: 1, width: 4, height: 3 };
const hero = { health: 900, maxHealth: 900 };
const guard = (monster, more = {}) => ({ monster, room, ...more });

it('follows only three cells past the door, while the rest take cover', () => {
  const picture = `
    ##############
    #########....#
    #@.......a..b#
    #########....#
    ##############`;
  const scene = stage(picture, { content, hero, a: guard('brawler'), b: guard('bowman') }).wait(4);

  expect(scene.row(2)).toBe('#@....a......#');
  expect(scene.enemies.b.mind.branch).toEqual(['holdRoom', 'takeCover']);
});

it('comes round by the other way, if it is the second brawler', () => {
  const picture = `
    ##############
    #########....#
    #.....@..a..b#
    #.#######....#
    #.########.###
    #..........###
    ##############`;
  const scene = stage(picture, { content, hero, a: guard('brawler'), b: guard('brawler') }).wait(8);

  expect(scene.row(2)).toBe('#....b@a.....#');
});

it('cannot be ambushed again, once it has been alert', () => {
  const struck = (role) => {
    const scene = stage('###########\n#.......@a#\n###########', { content, a: role });
    scene.enemies.a.mind.awareness = 'unaware';
    return scene.strike().lost('a');
  };

  expect([struck({}), struck({ room })]).toEqual([30, 10]);
});

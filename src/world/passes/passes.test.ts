import { describe, expect, it } from 'vitest';
import { contentWith, shipped } from '../../../test/support/content.ts';
import { CAMPAIGN, checkedFloors, planOf, walkFrom } from '../../../test/support/floor-checks.ts';
import { designFloor } from '../../content/floor-design.ts';
import { suits } from '../../content/room-deal.ts';
import { isFight, isShop } from '../../content/schemas/rooms.ts';
import { ahead } from '../../core/direction.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import { planFloor } from '../floor-plan.ts';
import { generateMaze } from '../maze.ts';
import { contains } from '../rect.ts';
import { POSES, stampOf } from './stamp.ts';

const plans = [...checkedFloors(50)];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const stepsTo = (plan, cell) => walkFrom(plan, plan.maze.start).get(indexOf(plan.maze.grid, cell));

const CELL = ['###.###', '#a....#', '#.....#', '...>.$.', '#.....#', '#.....#', '###.###'];

/** A game whose only room is `CELL`, with this guard. */
function withCell(guard, more = {}) {
  const legend = [
    { letter: 'a', ...guard },
    { letter: '>', tile: 'current_east' },
    { letter: '$', find: 'prize' },
  ];
  const others = shipped.rooms.all.map(({ id }) => ({ id, disabled: true }));
  return contentWith({
    'mod.json': { version: '1.1', rooms: [...others, { id: 'cell', rows: CELL, legend }], ...more },
  });
}

describe('a floor of the campaign', () => {
  it('has three rooms or more, a relic among their prizes or else a shop, and two to four guards in a fight', () => {
    for (const { rooms, guards, finds } of plans) {
      const counts = rooms.map((_, room) => guards.filter((guard) => guard.room === room).length);
      const hasShop = rooms.some(({ id }) => isShop(shipped.rooms.get(id)));
      const inFight = (find) => rooms.some((room, index) => counts[index] > 0 && contains(room, find));

      expect(rooms.length).toBeGreaterThanOrEqual(3);
      expect(finds.filter((find) => find.kind === 'relic' && inFight(find))).toHaveLength(hasShop ? 0 : 1);
      // A room that only teaches may hold a single guard.
      const dealt = counts.filter((_, index) => shipped.rooms.get(rooms[index].id).dealt);
      expect(dealt.filter((count) => count === 1 || count > 4)).toEqual([]);
    }
  });

  it('has its first door a few steps from the start', () => {
    const nearest = plans.map((plan) => {
      return Math.min(...plan.rooms.flatMap(({ doors }) => doors.map((door) => stepsTo(plan, door))));
    });
    expect(median(nearest)).toBeLessThanOrEqual(7);
  });

  it('has alcoves, and hints that lie in corridors', () => {
    expect(median(plans.map(({ alcoves }) => alcoves.length))).toBeGreaterThanOrEqual(6);

    for (const hint of ['tracks', 'glint']) {
      const places = plans.flatMap(({ layers, maze, rooms }) =>
        layers.cover.flatMap((id, index) =>
          id === hint ? rooms.some((room) => contains(room, cellAt(maze.grid, index))) : [],
        ),
      );
      expect(new Set(places)).toEqual(new Set([false]));
    }
  });

  it('is laid out again when its rooms leave no space for five spawn points', () => {
    expect(planOf(shipped, 'tiny_woods', 1, 'check 1960').spawns.length).toBeGreaterThanOrEqual(5);
  });

  it('is the same for the same seed', () => {
    const [{ layers, guards, finds }, again] = [1, 2].map(() => planOf(shipped, 'old_crypt', 3, 'abc'));
    expect(again).toMatchObject({ layers, guards, finds });
  });

  it('does not repeat the fights of the floor above', () => {
    const [first, second] = [2, 3].map((floor) =>
      planOf(shipped, 'old_crypt', floor, 'abc')
        .deal.fights.slice(0, 3)
        .map(({ id }) => id),
    );
    expect(new Set([...first, ...second]).size).toBe(6);
  });
});

it.each(CAMPAIGN.map(({ id }) => id))('gives %s ten fights or more to draw on', (id) => {
  const dungeon = shipped.dungeons.get(id);
  const design = designFloor(shipped, dungeon, dungeon.floors);
  expect(
    shipped.rooms.all.filter((room) => isFight(room) && suits(room, design)).length,
  ).toBeGreaterThanOrEqual(10);
});

describe('a maze with no rooms', () => {
  it('is what generateMaze and planFloor give, in the classic maze', () => {
    const plan = planOf(shipped, 'classic_maze', 1, 'abc');
    const maze = generateMaze({ seed: 'abc' });

    expect(plan).toMatchObject({ maze, ...planFloor(maze, plan.design.maze), rooms: [], alcoves: [] });
  });

  it.each([
    ['1.0', false],
    ['1.1', true],
  ])('is what a file of format %s gets by extending ours: rooms %s', async (version, hasRooms) => {
    const dungeons = [{ id: 'own', name: 'Own', floors: 2, mazes: ['own'] }];
    const content = await contentWith({
      'mod.json': { version, dungeons, maze_configs: [{ id: 'own', extends: 'caves' }] },
    });
    const { maze, rooms } = planOf(content, 'own', 1, 'abc');

    expect(rooms.length > 0).toBe(hasRooms);
    if (!hasRooms) expect(maze).toEqual(generateMaze({ seed: 'abc', chambers: 3, deadEndRemovalRate: 0.4 }));
  });

  it.each([11, 13, 15])('or with few is still a floor, at a side of %i', async (side) => {
    const size = { first: side, last: side };
    const content = await contentWith({
      'mod.json': { version: '1.1', dungeons: [{ id: 'old_crypt', size }] },
    });

    for (let floor = 1; floor <= 5; floor++) {
      const plan = planOf(content, 'old_crypt', floor, 'abc');
      expect(stepsTo(plan, plan.maze.exit)).toBeGreaterThan(0);
    }
  });
});

describe('a template', () => {
  it('turns its directions with its cells', async () => {
    const { rooms, tiles } = await withCell({ role: 'brute' });
    const stamps = Array.from({ length: POSES }, (_, pose) => stampOf(rooms.get('cell'), pose, tiles));
    const spot = (stamp, letter) => stamp.cells.find(({ meaning }) => meaning.letter === letter);

    for (const stamp of stamps) {
      expect(spot(stamp, '$')).toMatchObject(ahead(spot(stamp, '>'), stamp.turn('east'), 2));
      expect(spot(stamp, 'a')).toMatchObject(
        ahead(ahead(spot(stamp, '>'), stamp.turn('north'), 2), stamp.turn('west'), 2),
      );
    }
    expect(new Set(stamps.map((stamp) => stamp.turn('east') + stamp.turn('north'))).size).toBe(POSES);
  });

  it('lays a current that still points at the prize', async () => {
    const content = await withCell({ role: 'brute' });

    for (const seed of 'abcdef') {
      const { layers, maze, finds } = planOf(content, 'old_crypt', 1, seed);
      const index = layers.ground.findIndex((id) => id.startsWith('current_'));
      const target = ahead(cellAt(maze.grid, index), layers.ground[index].slice('current_'.length), 2);
      expect(finds).toContainEqual({ ...target, kind: 'relic' });
    }
  });

  const monsters = [
    { id: 'gunner', extends: 'goblin_scout', roles: ['shooter'] },
    { id: 'ox', extends: 'goblin_scout', roles: ['brute'] },
    { id: 'ghost', extends: 'goblin_scout', disabled: true },
  ];
  it.each([
    [{ role: 'shooter' }, ['gunner']],
    [{ role: 'caster' }, ['gunner', 'ox']],
    [{ role: 'shooter', monster: 'skeleton_warrior' }, ['skeleton_warrior']],
    [{ role: 'brute', monster: 'ghost' }, ['ox']],
    [{ role: 'brute', minDifficulty: 9 }, []],
  ])('casts %o as %o', async (guard, expected) => {
    const content = await withCell(guard, {
      monsters,
      dungeons: [{ id: 'old_crypt', guards: ['gunner', 'ox'] }],
    });
    const cast = [...'abcdefgh'].flatMap((seed) =>
      planOf(content, 'old_crypt', 1, seed).guards.map(({ monster }) => monster),
    );

    expect([...new Set(cast)].sort()).toEqual(expected);
  });
});

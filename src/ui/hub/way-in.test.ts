import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { newProfile } from '../../records/progress/profile.ts';
import { isNewcomer, pagesThatMatter, suggestedDungeon } from './way-in.ts';

const cheapest = Math.min(...shipped.upgrades.all.map(({ costs }) => costs[0]));
const runs = (count, outcome = 'died', dungeon = 'tiny_woods') => Array(count).fill({ dungeon, outcome });

function player(profile = {}, more = {}) {
  const hub = { content: shipped, run: null, shelf: [], packs: { list: [] } };
  return { ...hub, profile: { ...newProfile(), ...profile }, ...more };
}

describe('the pages that matter', () => {
  it('are none at first', () => {
    expect(pagesThatMatter(player({ gold: cheapest - 1 }))).toEqual([]);
  });

  it.each([
    ['upgrades', player({ gold: cheapest })],
    ['upgrades', player({ upgrades: { stout_heart: 1 } })],
    ['heroes', player({ cleared: ['tiny_woods'] })],
    ['daily', player({ bestDailies: runs(1) })],
    ['packs', player({}, { packs: { list: [{ removable: true, on: true }] } })],
    ['saves', player({}, { shelf: [{}] })],
  ])('take in %s once there is something to do there', (page, who) => {
    expect(pagesThatMatter(who)).toEqual([page]);
  });

  it('take in the records one a run, and let none go', () => {
    const deeds = {
      bestiary: { goblin_scout: 1 },
      achievements: shipped.achievements.all.map(({ id }) => id),
    };
    const after = (count) => pagesThatMatter(player({ ...deeds, history: runs(count) }));
    const gained = [1, 2, 3, 4, 5, 6].map((count) =>
      after(count).filter((page) => !after(count - 1).includes(page)),
    );

    expect(gained).toEqual([[], ['bestiary'], ['achievements'], ['daily'], ['history'], ['boons']]);
    expect(after(6)).toHaveLength(5);
  });
});

it('welcomes only a player with no past, no run and no pack of their own', () => {
  const modded = { ...shipped, packs: [...shipped.packs, { id: 'salt' }] };
  const others = [
    player({ history: runs(1) }),
    player({ cleared: ['tiny_woods'] }),
    player({ gold: 1 }),
    player({}, { run: {} }),
    player({}, { content: modded }),
  ];

  expect(isNewcomer(player())).toBe(true);
  expect(others.filter(isNewcomer)).toEqual([]);
});

it.each([
  ['tiny_woods', {}],
  ['tiny_woods', { history: runs(1) }],
  ['descent', { history: runs(1, 'abandoned') }],
  ['descent', { history: runs(1, 'cleared'), cleared: ['tiny_woods'] }],
  ['descent', { history: runs(1), cleared: ['tiny_woods', 'descent'] }],
])('suggests %s to %j', (dungeon, profile) => {
  expect(suggestedDungeon(player(profile)).id).toBe(dungeon);
});

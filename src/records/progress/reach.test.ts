import { describe, expect, it } from 'vitest';
import { contentWith, packOf, shipped, shippedSources } from '../../../test/support/content.ts';
import { loadContent } from '../../content/load.ts';
import { achievementsOnOffer } from './achievements.ts';
import { newProfile } from './profile.ts';
import { isWithinReach } from './reach.ts';
import { isOpen, lockables, openDungeons } from './unlocks.ts';

const { content: core } = await loadContent(shippedSources.slice(0, 1));
const GOAL = { id: 'goal', name: 'Goal', description: 'Do it.', sprite: 'icon_star' };

/** A flawless player, who clears whatever is open and earns whatever that puts within reach. */
function stillShutInTheEnd(content) {
  let profile = newProfile();

  for (const _round of lockables(content)) {
    const heroes = content.heroes.all.filter((hero) => isOpen(content, profile, hero));
    const dungeons = openDungeons(content, profile);
    const earned = content.achievements.all.filter((goal) =>
      isWithinReach(content, goal, { dungeons, heroes }),
    );
    const cleared = dungeons.filter(({ endless }) => !endless);

    profile = { ...profile, cleared: cleared.map(({ id }) => id), achievements: earned.map(({ id }) => id) };
  }
  return lockables(content).filter((entry) => !isOpen(content, profile, entry));
}

describe.each([
  ['the shipped packs', shipped],
  ['core alone', core],
])('with %s', (_name, content) => {
  it('everything opens in the end', () => {
    expect(stillShutInTheEnd(content)).toEqual([]);
  });

  it('every achievement can be earned, so none of their locks is let off', () => {
    const waiting = lockables(content).filter(({ unlock }) => unlock.achievement);

    expect(achievementsOnOffer(content, newProfile())).toEqual(content.achievements.all);
    expect(content.achievements.all.length).toBeGreaterThanOrEqual(20);
    expect(waiting.length).toBeGreaterThan(0);
    expect(waiting.filter((entry) => isOpen(content, newProfile(), entry))).toEqual([]);
  });
});

describe('a lock on an achievement', () => {
  const unlock = { achievement: 'goal' };
  const withGoal = (goal, more = {}) =>
    contentWith({
      'all.json': { achievements: [{ ...GOAL, ...goal }], relics: [{ id: 'iron_heel', unlock }], ...more },
    });
  const holds = (content, kind, id) => !isOpen(content, newProfile(), content[kind].get(id));

  it.each([
    [{ count: 'kills', monster: 'wisp' }, true],
    [{ count: 'kills', monster: 'wisp', dungeon: 'classic_maze' }, false],
    [{ count: 'bosses', dungeon: 'classic_maze' }, false],
    [{ count: 'clears', dungeon: 'endless' }, false],
    [{ count: 'clears', within: 'run', atLeast: 2 }, false],
    [{ count: 'depth', atLeast: 99 }, true],
    [{ count: 'depth', atLeast: 99, dungeon: 'old_crypt' }, false],
    [{ count: 'floors', daily: true, dungeon: 'endless' }, false],
    [{ count: 'dungeonsCleared', atLeast: 99 }, false],
    [{ count: 'monstersMet', atLeast: 999 }, false],
    [{ count: 'relics', within: 'run', atLeast: 99 }, false],
    [{ count: 'explored', atLeast: 101 }, false],
  ])('that asks for %j holds: %s', async (goal, expected) => {
    expect(holds(await withGoal(goal), 'relics', 'iron_heel')).toBe(expected);
  });

  it('does not hold what the achievement needs', async () => {
    const more = { heroes: [{ id: 'moth_thief', unlock: { ...unlock, clears: 0 } }] };

    expect(holds(await withGoal({ count: 'steps', hero: 'bell_warden' }, more), 'heroes', 'moth_thief')).toBe(
      true,
    );
    expect(holds(await withGoal({ count: 'steps', hero: 'moth_thief' }, more), 'heroes', 'moth_thief')).toBe(
      false,
    );
  });

  it('does not hold a dungeon that leads to the only place where it can be earned', async () => {
    const content = await withGoal(
      { count: 'kills', monster: 'teleporter', dungeon: 'hollow_star' },
      {
        dungeons: [{ id: 'old_crypt', unlock }],
      },
    );
    expect(stillShutInTheEnd(content)).toEqual([]);
  });

  it('is let off when a pack disables the achievement, or what that names', async () => {
    const content = await contentWith({
      'all.json': {
        achievements: [{ id: 'leapfrog', disabled: true }],
        dungeons: [{ id: 'endless', disabled: true }],
        heroes: [{ id: 'bell_warden', disabled: true }],
      },
    });

    expect(holds(content, 'relics', 'ghost_rope')).toBe(false);
    expect(holds(content, 'skills', 'kindle')).toBe(false);
    expect(holds(content, 'skills', 'bell_ring')).toBe(false);
    expect(holds(content, 'skills', 'moth_dust')).toBe(true);
  });
});

it.each([
  [{ count: 'steps', monster: 'wisp' }, '"monster" narrows only'],
  [{ count: 'monstersMet', within: 'run' }, 'counted over the whole profile'],
  [{ count: 'clears', dungeon: 'old_cript' }, 'old_crypt'],
])('an achievement with %j is refused', async (goal, words) => {
  const pack = packOf({ 'progress.json': { achievements: [{ ...GOAL, ...goal }] } });
  const { problems } = await loadContent([...shippedSources, pack]);

  expect(problems).toMatchObject([{ severity: 'error', message: expect.stringContaining(words) }]);
});

import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { Catalogue } from '../../content/catalogue.ts';
import { achievementSchema } from '../../content/schemas/progress.ts';
import { ticksIn } from '../../core/ticks.ts';
import { emptyMetrics, measure } from '../metrics.ts';
import { progressOn, withAchievements } from './achievements.ts';
import { withMeetings } from './bestiary.ts';
import { newProfile } from './profile.ts';

const hero = { id: 0, monster: null, x: 1, y: 1, seen: true };
const bat = { id: 1, monster: 'bat', x: 2, y: 1, seen: true };
const rat = { ...bat, id: 2, monster: 'rat' };
const kill = (who = bat, more = {}) => ({ type: 'died', who, by: hero, cause: { kind: 'strike' }, ...more });
const hit = (by, who, more = {}) => ({
  type: 'damaged',
  by,
  who,
  cause: { kind: 'strike' },
  amount: 3,
  absorbed: 0,
  typeFactor: 1,
  ...more,
});

/** Each floor is a list of events, and takes ten seconds. */
function runOf(floors, record = {}, inLockedDungeon = false) {
  const metrics = emptyMetrics();

  for (const [index, events] of floors.entries()) {
    const tick = index * ticksIn(10);
    const look = () => ({ floor: index + 1, tick, map: { width: 9 }, hero, explored: 0 });
    measure(metrics, [{ type: 'mazeGenerated' }], tick, look, shipped);
    measure(metrics, events, tick + ticksIn(10), look, shipped);
  }
  return {
    metrics,
    inLockedDungeon,
    record: { dungeon: 'old_crypt', hero: 'moth_thief', outcome: 'died', ...record },
  };
}

function after(fields, ...runs) {
  const named = { id: 'goal', name: 'Goal', description: 'Do it.', sprite: 'icon_star' };
  const goal = achievementSchema.parse({ ...named, atLeast: 1000, ...fields });
  const content = { ...shipped, achievements: new Catalogue('achievements', [goal]) };
  const profile = runs.reduce((before, run) => withAchievements(content, before, run), newProfile());

  return { profile, progress: progressOn(content, profile, goal) };
}

describe('what is counted', () => {
  const trap = (who) => ({ type: 'triggerActivated', kind: 'trap', who });
  const boon = (kind) => ({ type: 'boonGained', boon: { kind, id: 'any' } });
  const poisoned = { by: null, cause: { kind: 'poison' } };

  it.each([
    ['bosses', kill(bat, { boss: true }), kill()],
    [
      'ailments',
      { type: 'statusGained', who: bat, status: 'burn' },
      { type: 'statusGained', who: hero, status: 'burn' },
    ],
    ['ailmentKills', kill(bat, poisoned), kill(hero, poisoned)],
    ['baitedKills', kill(bat, { by: rat }), kill(bat, { by: bat })],
    ['baitedKills', kill(bat, { by: null, cause: { kind: 'trap' } }), kill(hero, { by: bat })],
    ['weaknessHits', hit(hero, bat, { typeFactor: 2 }), hit(bat, hero, { typeFactor: 2 })],
    ['ambushes', hit(hero, bat, { ambush: true }), hit(hero, bat)],
    ['dodges', { type: 'unharmed', why: 'dodged' }, { type: 'unharmed', why: 'missed' }],
    ['vaults', { type: 'moved', who: hero, kind: 'vault' }, { type: 'moved', who: hero, kind: 'step' }],
    ['alarms', { type: 'enemyDetectedHero' }, { type: 'awarenessChanged' }],
    ['trapsSprung', trap(hero), trap(bat)],
    ['chests', { type: 'triggerActivated', kind: 'loot' }, trap(hero)],
    ['events', { type: 'eventResolved' }, { type: 'triggerActivated', kind: 'event', who: hero }],
    ['itemsUsed', { type: 'itemUsed' }, { type: 'itemGained' }],
    ['relics', boon('relic'), boon('skill')],
  ])('%s, and not what only looks like one', (count, deed, other) => {
    expect(after({ count }, runOf([[deed, other, other], [deed]])).progress).toBe(2);
  });
});

describe('progress', () => {
  const first = runOf([
    [kill(), kill()],
    [kill(rat), hit(bat, hero)],
    [kill(), kill(), kill()],
  ]);
  const second = runOf([[kill()]], {
    dungeon: 'hollow_star',
    hero: 'bell_warden',
    outcome: 'cleared',
    daily: 'today',
  });
  const unhurt = [{ count: 'damageTaken', atMost: 0 }];

  it.each([
    [{ count: 'kills' }, 7],
    [{ count: 'kills', within: 'run' }, 6],
    [{ count: 'kills', within: 'floor' }, 2],
    [{ count: 'kills', monster: 'rat' }, 1],
    [{ count: 'kills', dungeon: 'old_crypt' }, 6],
    [{ count: 'kills', hero: 'bell_warden' }, 1],
    [{ count: 'kills', daily: true }, 1],
    [{ count: 'kills', limits: unhurt }, 1],
    [{ count: 'kills', monster: 'rat', within: 'floor', limits: unhurt }, 0],
    [{ count: 'kills', limits: [{ count: 'seconds', atMost: 29 }] }, 1],
    [{ count: 'kills', limits: [{ count: 'seconds', atMost: 30 }] }, 7],
    [{ count: 'floors' }, 3],
    [{ count: 'depth' }, 3],
    [{ count: 'clears' }, 1],
  ])('toward %j is %i', (goal, amount) => {
    expect(after(goal, first, second).progress).toBe(amount);
  });

  it('gets no clear from a dungeon that is none, unless it is named, nor from one that is locked', () => {
    const maze = runOf([[]], { dungeon: 'classic_maze', outcome: 'cleared' });

    expect(after({ count: 'clears' }, maze).progress).toBe(0);
    expect(after({ count: 'clears', dungeon: 'classic_maze' }, maze).progress).toBe(1);
    expect(after({ count: 'clears' }, { ...second, inLockedDungeon: true }).progress).toBe(0);
  });

  it('is paid once, when it is complete', () => {
    const goal = { count: 'kills', atLeast: 7, gold: 40 };

    expect(after(goal, first).profile).toMatchObject({ gold: 0, achievements: [] });
    expect(after(goal, first, second, first).profile).toEqual({
      ...newProfile(),
      gold: 40,
      achievements: ['goal'],
    });
  });
});

it('the bestiary takes in whoever was seen, and adds up kills', () => {
  const { metrics } = runOf([[{ type: 'enemySighted', who: rat }, kill()], [kill()]]);
  expect(withMeetings({ bat: 5, owl: 1 }, metrics)).toEqual({ bat: 7, owl: 1, rat: 0 });
});

import { describe, expect, it } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import { playerRunAt } from '../../test/support/player-runs.ts';
import { perceive } from '../game/perceive.ts';
import { beginPlayerRun } from './player-run.ts';
import { payOut } from './progress/payout.ts';
import { newProfile } from './progress/profile.ts';
import { withUpgrade } from './progress/upgrades.ts';

const heart = shipped.upgrades.get('stout_heart');
const begin = (progress) =>
  beginPlayerRun(shipped, { ...newProfile(), ...progress }, { dungeon: 'tiny_woods', seed: 'one' }).tracked;

describe('an upgrade', () => {
  it('costs its price, and is in effect in the next run', () => {
    const profile = withUpgrade({ ...newProfile(), gold: heart.costs[0] + 1 }, heart);
    const [before, after] = [begin({}), begin(profile)].map(({ game }) => game.run.hero.maxHealth);

    expect(profile.gold).toBe(1);
    expect(after - before).toBe(heart.effects[0].amount);
  });

  it.each([
    ['without the gold', { gold: heart.costs[0] - 1 }],
    ['past its last rank', { gold: 1e9, upgrades: { [heart.id]: heart.costs.length } }],
  ])('cannot be bought %s', (_name, progress) => {
    const profile = { ...newProfile(), ...progress };
    expect(withUpgrade(profile, heart)).toBe(profile);
  });
});

describe('a run begins', () => {
  it.each([
    ['moth_thief', ['tiny_woods'], 'moth_thief'],
    ['moth_thief', [], 'lantern_bearer'],
    ['gone', ['tiny_woods'], 'lantern_bearer'],
  ])('after picking %s and clearing %j, as %s', (hero, cleared, expected) => {
    expect(begin({ hero, cleared }).start.hero).toBe(expected);
  });

  it('with a locked boon only once its achievement is earned', () => {
    const rope = { kind: 'relic', id: 'ghost_rope' };

    expect(begin({}).start.boons).not.toContainEqual(rope);
    expect(begin({ achievements: ['leapfrog'] }).start.boons).toContainEqual(rope);
  });
});

it('an abandoned run fills the bestiary', () => {
  const playerRun = playerRunAt(shipped, 'tiny_woods', (seen) => seen.enemies.length > 0);
  const [{ monster }] = perceive(playerRun.tracked.game).enemies;
  playerRun.tracked.advance({ type: 'abandon' });

  const { profile, result } = payOut(newProfile(), playerRun, 0);
  expect(profile.bestiary).toHaveProperty(monster.id);
  expect(result.met).toEqual(Object.keys(profile.bestiary));
});

import { expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { beginPlayerRun } from '../player-run.ts';
import { payOut } from './payout.ts';
import { bestRunIn, newProfile } from './profile.ts';
import { openTier } from './unlocks.ts';

const descent = shipped.dungeons.get('descent');

function finish(profile, tier, outcome = 'cleared', tick = 100) {
  const playerRun = beginPlayerRun(shipped, profile, { dungeon: 'descent', seed: 'tiers', tier });
  Object.assign(playerRun.tracked.game.run, { outcome, tick });
  return payOut(profile, playerRun, 0);
}

it('opens each tier with a clear of the one before, up to the last', () => {
  let profile = newProfile();
  const opened = [0, 1, 2, 3, 4, 5].map((tier) => {
    const paid = finish(profile, tier);
    profile = paid.profile;
    return paid.result.tierOpened;
  });

  expect(opened).toEqual([1, 2, 3, 4, 5, null]);
  expect(openTier(finish(profile, 0).profile, descent)).toBe(5);
});

it('opens nothing for a death', () => {
  expect(openTier(finish(newProfile(), 0, 'died').profile, descent)).toBe(0);
});

it('plays a locked tier as practice', () => {
  const { profile, result } = finish(newProfile(), 3);

  expect(result.unpaid).toBe('practice');
  expect(profile).toEqual(newProfile());
});

it('holds a slow clear of a higher tier above a quick one of a lower', () => {
  const higher = finish(finish(newProfile(), 0).profile, 1, 'cleared', 900).profile;
  expect(bestRunIn(finish(higher, 0, 'cleared', 5).profile, 'descent')).toMatchObject({
    tier: 1,
    ticks: 900,
  });
});

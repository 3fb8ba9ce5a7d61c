import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { bountyOnLeaving, onLastStairs, playerRunAt, playUntil } from '../../../test/support/player-runs.ts';
import { perceive } from '../../game/perceive.ts';
import { restoreRun, saveRun } from '../saves/saved-run.ts';
import { payOut } from './payout.ts';
import { newProfile } from './profile.ts';

const nearlyDone = playerRunAt(shipped, 'tiny_woods', onLastStairs);
const carried = perceive(nearlyDone.tracked.game).hero.gold;
const DESCEND = { type: 'descend' };
const ABANDON = { type: 'abandon' };

function endedBy(commands, profile = { ...newProfile(), gold: 7 }) {
  const playerRun = restoreRun(shipped, saveRun(nearlyDone));
  for (const command of commands) playerRun.tracked.advance(command);
  playUntil(playerRun);
  return payOut(profile, playerRun, 99);
}

describe('a run pays', () => {
  it('all its gold for a clear, which opens what waited for one', () => {
    const { profile, result } = endedBy([DESCEND]);

    expect(profile).toMatchObject({
      gold: 7 + carried + bountyOnLeaving(shipped, nearlyDone),
      cleared: ['tiny_woods'],
      history: [result.record],
    });
    expect(result).toMatchObject({ firstClear: true, newBest: false });
    expect(result.opened.map(({ id }) => id)).toEqual(
      expect.arrayContaining(['thunderwave_cave', 'endless', 'moth_thief']),
    );
    expect(result.opened.map(({ id }) => id)).not.toContain('old_crypt');
  });

  it('half when it is abandoned', () => {
    expect(endedBy([ABANDON]).profile).toMatchObject({
      gold: 7 + Math.floor(carried / 2) + bountyOnLeaving(shipped, nearlyDone, ABANDON),
      cleared: [],
    });
  });

  it('half for a death', () => {
    const playerRun = playerRunAt(
      shipped,
      'classic_maze',
      (seen) => seen.hero.gold > 1 && seen.enemies.length > 0,
    );
    const { tracked } = playerRun;
    tracked.game.run.hero.health = 1;
    for (let tick = 0; tick < 100_000 && tracked.game.run.outcome === 'playing'; tick++) {
      tracked.advance({ type: 'strike', direction: 'north' });
    }

    const { result } = payOut(newProfile(), playerRun, 0);
    expect(result.record).toMatchObject({ outcome: 'died', gold: Math.floor(result.goldCarried / 2) });
    expect(result.metrics.death).not.toBeNull();
  });

  it('nothing after test mode', () => {
    const { profile, result } = endedBy([{ type: 'test', action: 'begin' }], newProfile());
    expect(profile).toEqual(newProfile());
    expect(result).toMatchObject({ unpaid: 'test', record: { gold: 0 } });
  });

  it('nothing in a dungeon that is still locked', () => {
    const playerRun = playerRunAt(shipped, 'thunderwave_cave', (seen) => seen.hero.gold > 1);
    playerRun.tracked.advance(ABANDON);

    const { profile, result } = payOut(newProfile(), playerRun, 0);
    expect(profile).toEqual(newProfile());
    expect(result.unpaid).toBe('practice');
  });

  it('only once it has ended', () => {
    expect(() => payOut(newProfile(), nearlyDone, 0)).toThrow('only when it has ended');
  });
});

describe('the best run', () => {
  const { record } = endedBy([DESCEND]).result;
  const beats = (commands, best) =>
    endedBy(commands, { ...newProfile(), bestRuns: [{ ...record, ...best }] });

  it.each([
    ['a quicker clear', [DESCEND], { ticks: record.ticks + 1 }, true],
    ['a slower clear', [DESCEND], { ticks: record.ticks - 1 }, false],
    ['a clear after none', [DESCEND], { outcome: 'died', ticks: 1 }, true],
    ['a deeper failure', [ABANDON], { outcome: 'died', floor: 1 }, true],
    ['a failure after a clear', [ABANDON], { floor: 1 }, false],
  ])('with %s', (_name, commands, best, replaced) => {
    const { profile, result } = beats(commands, best);
    expect(result.newBest).toBe(replaced);
    expect(profile.bestRuns).toEqual([replaced ? result.record : { ...record, ...best }]);
  });
});

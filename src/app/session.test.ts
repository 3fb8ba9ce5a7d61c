import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import {
  bountyOnLeaving,
  onLastStairs,
  playerRunAt,
  playUntil,
  saveText,
} from '../../test/support/player-runs.ts';
import { LastMoments } from '../records/replays/last-moments.ts';
import { readSave } from '../records/saves/save-file.ts';
import { Session } from './session.ts';

const persist = vi.fn(async () => true);
vi.stubGlobal('navigator', { storage: { persist } });

const nearlyDone = playerRunAt(shipped, 'tiny_woods', onLastStairs);
const carried = nearlyDone.tracked.game.run.hero.gold;

function sessionWith(playerRun) {
  const text = saveText(playerRun);
  const written = [];
  const saver = { write: (save) => written.push(save) };
  const session = new Session(shipped, saver, { good: { save: readSave(text).save, text } }, false);

  return { session, written };
}

describe('a session', () => {
  it('saves as a run starts and at each floor, and not again until something has happened', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());

    const { session, written } = sessionWith(null);
    session.begin({ dungeon: 'tiny_woods', seed: nearlyDone.tracked.start.seed });
    playUntil(
      session.playerRun,
      (seen) => seen.floor === 3,
      (events) => {
        session.follow(events);
        vi.advanceTimersByTime(0);
      },
    );
    expect(written.map(({ run }) => run.playthrough.run.floor.number)).toEqual([1, 2, 3]);

    session.saveIfChanged();
    written.length = 0;
    session.saveIfChanged();
    expect(written).toEqual([]);
  });

  it('lets the last seconds be tried again, which saves and pays nothing', () => {
    const { session, written } = sessionWith(nearlyDone);
    const { tracked } = session.playerRun;
    const moments = new LastMoments(tracked.game);

    moments.note({ type: 'abandon' });
    session.follow(tracked.advance({ type: 'abandon' }));
    session.showResult(moments);
    const [result, profile, saves] = [session.screen.value, session.profile.value, written.length];

    session.tryFromHere();
    const again = session.screen.value.playerRun.tracked;
    session.follow(again.advance({ type: 'descend' }));
    session.saveIfChanged();
    session.showResult(new LastMoments(again.game));

    expect(again.game.run.outcome).toBe('cleared');
    expect(session.profile.value).toBe(profile);
    expect(written).toHaveLength(saves);
    expect(session.screen.value).toBe(result);
    expect(result.moments).toBe(moments);
  });

  it('pays a run and drops it in one write, however often it hears of the end', () => {
    const { session, written } = sessionWith(nearlyDone);
    const ending = session.playerRun.tracked.advance({ type: 'descend' });
    session.follow(ending);
    session.follow(ending);
    session.showHub();

    expect(written).toMatchObject([
      { run: null, profile: { gold: carried + bountyOnLeaving(shipped, nearlyDone) } },
    ]);
    expect(persist).toHaveBeenCalled();
  });

  it('replaces a run only when told to, and pays it as abandoned', () => {
    const { session, written } = sessionWith(nearlyDone);
    session.begin({ dungeon: 'beach_cave', seed: 'next' });
    expect(written).toEqual([]);

    session.notices.value[0].replace();
    expect(written.at(-1)).toMatchObject({
      profile: {
        gold: Math.floor(carried / 2) + bountyOnLeaving(shipped, nearlyDone, { type: 'abandon' }),
        history: [{ outcome: 'abandoned' }],
      },
      run: { playthrough: { start: { dungeon: 'beach_cave' } } },
    });
  });
});

it.each([true, false])(
  'loses no piece of the replay when the packs change (storage works: %s)',
  async (works) => {
    const pieces = new Set();
    const write = async (_save, takes) => {
      for (const { chunks } of takes) for (const { first } of chunks) pieces.add(first);
      return works;
    };
    const session = new Session(shipped, { write }, {}, false);

    session.begin({ dungeon: 'tiny_woods', seed: 'pieces' });
    for (const change of [true, false]) {
      session.playerRun.tracked.advance({ type: 'wait' });
      if (change) session.useContent(shipped);
    }
    if (!works) pieces.clear();
    session.saveIfChanged();

    expect([...pieces]).toEqual(Array.from(pieces, (_, at) => at));
    expect(pieces.size).toBeGreaterThan(2);
  },
);

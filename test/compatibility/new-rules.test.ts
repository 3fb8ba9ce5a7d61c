// What release 0.1.0 stored, as it is met once the rules have moved on from today's.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { Playback } from '../../src/app/replay/playback.ts';
import { Saver } from '../../src/app/saving/saver.ts';
import { Session } from '../../src/app/session.ts';
import { replayCommand } from '../../src/cli/commands/replay.ts';
import { writeResult } from '../../src/cli/output.ts';
import { releaseWithRules } from '../../src/compat/releases.ts';
import { RULES_VERSION } from '../../src/game/version.ts';
import { beginPlayerRun } from '../../src/records/player-run.ts';
import { payOut } from '../../src/records/progress/payout.ts';
import { bestRunIn } from '../../src/records/progress/profile.ts';
import { FILM_VERSION, segmentAt } from '../../src/records/replays/film.ts';
import { readReplay } from '../../src/records/replays/replay-file.ts';
import { readSave, writeSave } from '../../src/records/saves/save-file.ts';
import { restoreRun } from '../../src/records/saves/saved-run.ts';
import { describeBest } from '../../src/ui/hub/dungeon-facts.ts';
import { contentWith, shipped } from '../support/content.ts';
import { english } from '../support/wording.ts';
import { FIXTURES } from './fixtures.ts';
import { saveFixture } from './saves.ts';
import { restoreDatabases } from './storage.ts';

vi.mock('../../src/game/version.ts', async (original) => ({
  RULES_VERSION: (await original()).RULES_VERSION + 1,
}));
vi.mock('../../src/cli/output.ts', { spy: true });
vi.stubGlobal('navigator', {});

const REPLAY = join(FIXTURES, 'replays/replay-1-film-1.replay');
const { save } = readSave(saveFixture('version-1-daily.json.gz'));

async function openSession() {
  const saver = new Saver('mazelight/saves', () => {});
  return new Session(shipped, saver, await saver.open(), false);
}

describe('a run in progress', () => {
  it('goes on with a notice, and its old footage keeps the versions that it was made with', async () => {
    await restoreDatabases(readFileSync(join(FIXTURES, 'storage/layout-1-pack-1-film-1.gz')));
    const session = await openSession();
    const sending = vi.spyOn(session.replays, 'send');

    expect(session.notices.value).toEqual([{ kind: 'newRules' }]);
    expect(session.saveToExport().run.rulesVersion).toBe(RULES_VERSION);

    session.follow(session.playerRun.tracked.advance({ type: 'abandon' }));
    await sending.mock.results[0].value;

    const replay = await session.replays.load(session.profile.value.history[0].endedAt);
    const versions = replay.film.frames.flatMap((frame) => segmentAt(frame)?.version ?? []);
    expect([replay.rulesVersion, replay.flaw, versions]).toEqual([1, 'changed', [1, FILM_VERSION]]);
  });

  it("takes the site's entries if it is a daily one, since those were made for the new rules", async () => {
    const site = await contentWith({ 'rules.json': [{ id: 'default', hero: { waitTime: 2 } }] });
    expect(restoreRun(site, save.run).content.rules.get('default').hero.waitTime).toBe(2);
  });

  it('is left alone if its rules are later than these', () => {
    const later = { ...save, run: { ...save.run, rulesVersion: RULES_VERSION + 1 } };
    expect(readSave(writeSave(later))).toEqual({ fault: 'newer' });
  });
});

describe('a replay', () => {
  it('plays from its film, and names the release that can verify it', () => {
    const playback = new Playback(shipped, readReplay(readFileSync(REPLAY)));

    playback.seek(playback.lastTick);
    playback.frame(0);
    expect(playback.seen.outcome).not.toBe('playing');
    expect(playback.track.value).toEqual({ why: 'release', release: '0.1.0' });
  });

  it('is unverifiable on the command line, which names that release too', async () => {
    writeResult.mockResolvedValue();
    await replayCommand().parseAsync([REPLAY, '--json'], { from: 'user' });

    expect(JSON.parse(writeResult.mock.lastCall[0])).toMatchObject({
      status: 'unverifiable',
      rulesVersion: 1,
      reason: expect.stringContaining('Release 0.1.0 can verify it.'),
    });
  });

  it('has a release to name for every earlier rules version', async () => {
    const today = (await vi.importActual('../../src/game/version.ts')).RULES_VERSION;
    const earlier = Array.from({ length: today - 1 }, (_, index) => index + 1);

    expect(earlier.filter((version) => !releaseWithRules(version))).toEqual([]);
  });
});

it('keeps a best run beside that of the new rules, and marks it', () => {
  const old = bestRunIn(save.profile, 'tiny_woods');
  const playerRun = beginPlayerRun(shipped, save.profile, { dungeon: 'tiny_woods', seed: 'new' });

  playerRun.tracked.advance({ type: 'abandon' });
  const { profile, result } = payOut(save.profile, playerRun, 0);

  expect(profile.bestRuns).toEqual([...save.profile.bestRuns, result.record]);
  expect(bestRunIn(profile, 'tiny_woods')).toBe(result.record);
  expect(describeBest(english, old)).toMatch(/^Won in .* \(rules 1\)$/);
  expect(describeBest(english, result.record)).toBe('Got to B1F');
});

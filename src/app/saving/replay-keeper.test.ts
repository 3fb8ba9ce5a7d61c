/** @module-tag slow */
import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { contentWith, shipped } from '../../../test/support/content.ts';
import { playUntil } from '../../../test/support/player-runs.ts';
import { projectorOf } from '../../../test/support/replays.ts';
import { hashOf } from '../../core/hash.ts';
import { firstBadTickOf } from '../../records/replays/rerun.ts';
import { writeSave } from '../../records/saves/save-file.ts';
import { Session } from '../session.ts';
import { KEPT_REPLAYS } from './replay-archive.ts';
import { Saver } from './saver.ts';
import { exportBackup, importBackup } from './transfer.ts';

vi.stubGlobal('navigator', {});
afterEach(() => vi.restoreAllMocks());

const CHOICE = { dungeon: 'tiny_woods', seed: 'kept' };
let databases = 0;
let now = 0;

/** One visit to the game. Each of its deeds waits until storage has done. */
async function visit(name = `replays-${databases++}`, content = shipped) {
  const saver = new Saver(name, () => {});
  const session = new Session(content, saver, await saver.open(), false);
  const database = await openDB(name);
  const settings = {
    choices: {},
    replaceChoices(choices) {
      this.choices = choices;
    },
  };
  const sending = vi.spyOn(session.replays, 'send');
  const settled = () => Promise.all(sending.mock.results.map(({ value }) => value));
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);

  return {
    name,
    session,
    saver,
    database,
    settings,
    footage: () => database.getAll('footage'),
    exported: () => exportBackup(session, settings),

    async import(text) {
      await importBackup(session, settings, text);
      session.notices.value.at(-1).replace();
      await settled();
    },

    async begin() {
      session.begin(CHOICE);
      await settled();
    },

    async play(stop) {
      playUntil(session.playerRun, stop, (events) => session.follow(events));
      session.saveIfChanged();
      await settled();
    },

    async abandon() {
      const { tracked } = session.playerRun;
      session.follow(tracked.advance({ type: 'abandon' }));
      await settled();

      const { endedAt } = session.profile.value.history[0];
      return { endedAt, hash: hashOf(tracked.game.run), replay: await session.replays.load(endedAt) };
    },
  };
}

const past = (tick) => (seen) => seen.tick > tick;

/** Aborts each transaction that puts something in `table`, as a full disk does, for as long as `isFull()`. */
function refuse(table, isFull = () => true) {
  const { put } = IDBObjectStore.prototype;

  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...row) {
    const request = put.apply(this, row);
    if (this.name === table && isFull()) {
      request.addEventListener('success', () => this.transaction._abort('QuotaExceededError'));
    }
    return request;
  });
}

describe('a run that is played in the game', () => {
  it('has a replay that verifies, over floors and visits', async () => {
    const first = await visit();
    await first.begin();
    await first.play(past(700));

    const second = await visit(first.name);
    await second.play((seen) => seen.floor === 3);
    const { replay, hash, endedAt } = await second.abandon();

    expect(replay).toMatchObject({ flaw: null, end: { hash, outcome: 'abandoned' } });
    expect(firstBadTickOf(shipped, replay)).toBeNull();
    expect(projectorOf(shipped, replay).floors.map(({ floor }) => floor)).toEqual([1, 2, 3]);
    expect(await second.footage()).toEqual([]);
    expect(await (await visit(first.name)).session.replays.load(endedAt)).toEqual(replay);
  });

  it('keeps no footage in memory or in the save, and compresses a finished floor once', async () => {
    const game = await visit();
    await game.begin();
    await game.play((seen) => seen.floor === 2);
    await game.play(past(game.session.playerRun.tracked.game.run.tick + 60));
    const [wound] = await game.footage();
    await game.play((seen) => seen.floor === 3);

    expect(wound.footage).toBeInstanceOf(Uint8Array);
    expect((await game.footage())[0]).toEqual(wound);
    expect(game.session.playerRun.tracked.commands).toEqual([]);
    expect(writeSave(game.session.saveToExport())).not.toMatch(/"(commands|frames)"/);
  });

  it('is stored in the transaction of its save', async () => {
    const game = await visit();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    await game.begin();

    expect(put.mock.contexts.map(({ name }) => name)).toEqual(['saves', 'footage']);
    expect(put.mock.contexts[0].transaction).toBe(put.mock.contexts[1].transaction);
  });

  it('still verifies after falling back on the save before', async () => {
    const first = await visit();
    await first.begin();
    await first.play(past(400));
    await first.play(past(900));
    const { database } = first;
    await database.put('saves', 'cut off', (await database.getAllKeys('saves')).at(-1));

    const { replay } = await (await visit(first.name)).abandon();
    expect(replay.end.tick).toBeLessThan(900);
    expect([replay.flaw, firstBadTickOf(shipped, replay)]).toEqual([null, null]);
  });

  it('goes on being filmed when the packs change, but is marked for good', async () => {
    const harder = await contentWith({
      'monsters.json': [{ id: 'goblin_scout', stats: { attackDamage: 99 } }],
    });
    const first = await visit();
    await first.begin();
    await first.play(past(300));
    await (await visit(first.name, harder)).play(past(600));

    const { replay } = await (await visit(first.name)).abandon();
    expect(replay.flaw).toBe('changed');
    expect(projectorOf(shipped, replay).firstTick).toBe(0);
    expect(projectorOf(shipped, replay).show(replay.end.tick).seen.outcome).toBe('abandoned');
  });

  it('is filmed from there on when its bare save is taken to another browser', async () => {
    const home = await visit();
    await home.begin();
    await home.play(past(300));

    const away = await visit();
    await away.import(writeSave(home.session.saveToExport()));
    await away.play(past(600));
    const { replay } = await away.abandon();

    expect(replay.flaw).toBe('incomplete');
    expect(projectorOf(shipped, replay).firstTick).toBe(home.session.playerRun.tracked.game.run.tick);
  });

  it('makes the oldest replay give way', async () => {
    const game = await visit();
    const ends = [];

    for (let run = 0; run <= KEPT_REPLAYS; run++) {
      await game.begin();
      ends.push((await game.abandon()).endedAt);
    }
    expect(game.session.replays.kept.value).toEqual(ends.slice(1));
    expect(await game.session.replays.load(ends[0])).toBeUndefined();
  });
});

describe('an exported save', () => {
  it('brings its replays, its settings and the footage of its run to another browser', async () => {
    const home = await visit();
    home.settings.choices = { keyBindings: { north: ['KeyI'] } };
    await home.begin();
    await home.play(past(200));
    const finished = await home.abandon();
    await home.begin();
    await home.play((seen) => seen.floor === 2);

    const away = await visit();
    await away.import(await home.exported());
    const later = await visit(away.name);

    expect(away.settings.choices).toEqual(home.settings.choices);
    expect(await later.session.replays.load(finished.endedAt)).toEqual(finished.replay);
    const { replay } = await later.abandon();
    expect([replay.flaw, firstBadTickOf(shipped, replay)]).toEqual([null, null]);
  });

  it('holds a replay that storage had no room for', async () => {
    const home = await visit();
    const refusing = refuse('saves');
    await home.begin();
    const { endedAt, replay } = await home.abandon();
    const text = await home.exported();
    refusing.mockRestore();

    const away = await visit();
    await away.import(text);
    expect(await (await visit(away.name)).session.replays.load(endedAt)).toEqual(replay);
  });

  it('keeps its replays among newer ones, and what it replaces can be restored whole', async () => {
    const home = await visit();
    await home.begin();
    const old = await home.abandon();

    const away = await visit();
    away.settings.choices = { zoom: 2 };
    for (let run = 0; run < KEPT_REPLAYS; run++) {
      await away.begin();
      await away.abandon();
    }
    const own = away.session.replays.kept.value;

    await away.import(await home.exported());
    expect([away.session.replays.kept.value[0], away.settings.choices]).toEqual([old.endedAt, {}]);

    await away.import(away.saver.shelf.value[0].text);
    expect([away.session.replays.kept.value, away.settings.choices]).toEqual([own, { zoom: 2 }]);
  });

  it.each([
    ['an altered setting', (text) => text.replace('"zoom":2', '"zoom":1'), 'badImport'],
    [
      'its extras taken out',
      (text) => JSON.stringify({ ...JSON.parse(text), extras: undefined }),
      'badImport',
    ],
    [
      'an editor’s indents',
      (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n'),
      'import',
    ],
  ])('with %s gives the notice it should', async (_, change, kind) => {
    const game = await visit();
    game.settings.choices = { zoom: 2 };
    await game.begin();
    await game.abandon();

    await importBackup(game.session, game.settings, change(await game.exported()));
    expect(game.session.notices.value).toMatchObject([{ kind }]);
  });
});

describe('with storage full', () => {
  it('the save is stored without its footage, which follows when there is room', async () => {
    const game = await visit();
    await game.begin();
    const refusing = refuse('footage');
    await game.play(past(400));

    expect(game.saver.trouble.value).toBeNull();
    const [, latest] = await game.database.getAll('saves');
    expect(JSON.parse(latest).save.run.playthrough.run.tick).toBeGreaterThan(400);

    refusing.mockRestore();
    const { replay } = await game.abandon();
    expect([replay.flaw, firstBadTickOf(shipped, replay)]).toEqual([null, null]);
  });

  it('a hidden page asks for the save alone too, before its first await', async () => {
    const game = await visit();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    globalThis.document = { hidden: true };
    const beginning = game.begin();
    delete globalThis.document;

    expect(put.mock.contexts.map(({ name }) => name)).toEqual(['saves', 'footage', 'saves']);
    await beginning;
    expect(await game.database.count('saves')).toBe(1);
  });

  it('replays are erased for a save that would not fit beside them', async () => {
    const game = await visit();
    await game.begin();
    await game.abandon();
    const clear = vi.spyOn(IDBObjectStore.prototype, 'clear');
    refuse('saves', () => clear.mock.calls.length === 0);
    await game.begin();

    expect(game.saver.trouble.value).toBeNull();
    expect(game.session.replays.kept.value).toEqual([]);
    expect((await visit(game.name)).session.playerRun).toBeDefined();
  });

  it('a run that could never be stored can still be watched', async () => {
    const game = await visit();
    refuse('saves');
    await game.begin();
    await game.play(past(400));
    const { replay, endedAt } = await game.abandon();

    expect(game.saver.trouble.value).toBe('full');
    expect(game.session.replays.kept.value).toEqual([endedAt]);
    expect([replay.flaw, firstBadTickOf(shipped, replay)]).toEqual([null, null]);
  });
});

it('does not try to show a stored replay that a newer version filmed', async () => {
  const game = await visit();
  await game.begin();
  const { endedAt } = await game.abandon();

  const kept = await game.database.get('replays', endedAt);
  kept.heading.film.version += 1;
  await game.database.put('replays', kept, endedAt);

  await expect(game.session.replays.load(endedAt)).rejects.toMatchObject({ fault: 'newer' });
});

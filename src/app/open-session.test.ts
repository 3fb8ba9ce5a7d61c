import fc from 'fast-check';
import { afterAll, expect, it, vi } from 'vitest';
import { fakeBrowser } from '../../test/support/tabs.ts';
import { newProfile } from '../records/progress/profile.ts';
import { readSave, writeSave } from '../records/saves/save-file.ts';
import { saveAndLeave } from './open-session.ts';
import { importBackup } from './saving/transfer.ts';

afterAll(() => vi.useRealTimers());

const clearsIn = (text) => (text ? readSave(text).save.profile.cleared : []);

/** What a tab would give a player who asked it for every export. */
function offeredBy(tab) {
  const { session, unstored } = tab.stage.value;
  if (!session) return unstored.value.flatMap(clearsIn);

  return [
    ...session.profile.value.cleared,
    ...session.saver.shelf.value.flatMap(({ text }) => clearsIn(text)),
  ];
}

/** Whether the tab is telling the player that closing it would lose something. */
function warns(tab) {
  const { session, unstored } = tab.stage.value;
  return session ? session.saver.trouble.value !== null : unstored.value.length > 0;
}

/** Two tabs, and every clear that the player has a right to find again. Each clear has a name of its own. */
class Player {
  owed = new Set();
  clears = 0;

  constructor(browser) {
    this.browser = browser;
    this.tabs = [];
  }

  async stored(where) {
    const { latest, setAside } = await this.browser.storedTexts(where);
    return [latest, ...setAside].flatMap(clearsIn);
  }

  async findable(where) {
    return [...(await this.stored(where)), ...this.tabs.filter(Boolean).flatMap(offeredBy)];
  }

  /** Call it when the player has knowingly thrown something away. */
  async forgiveLosses() {
    // With no lock, the journal may be a stale tab's, which the next save of the newer one replaces.
    const left = await this.findable({ withJournal: Boolean(navigator.locks) });
    this.owed = new Set([...this.owed].filter((clear) => left.includes(clear)));
  }

  earn(index) {
    const clear = `dungeon_${this.clears++}`;
    const session = this.tabs[index]?.session;

    session?.changeProfile((profile) => ({ ...profile, cleared: [...profile.cleared, clear] }));
    if (session) this.owed.add(clear);
  }

  async close(index, lastWords, mayLose = false) {
    const tab = this.tabs[index];
    if (!tab) return;

    const isForgiven = mayLose || warns(tab);
    this.browser.closeTab(tab, () => lastWords(tab));
    this.tabs[index] = undefined;
    await this.browser.settle();
    if (isForgiven) await this.forgiveLosses();
  }

  takeOver(index) {
    const tab = this.tabs[index];

    if (!tab) this.tabs[index] = this.browser.openTab();
    else if (!tab.session) this.browser.takeOver(tab);
    else return;
    this.newest = this.tabs[index];
  }
}

const DEEDS = {
  earn: (player, index) => player.earn(index),
  autosave: (player, index) => player.tabs[index]?.session?.saveIfChanged(),
  'open or take over': (player, index) => player.takeOver(index),
  kill: (player, index) => player.close(index, () => {}),
  'fill or free IndexedDB': ({ browser }, index) => Object.assign(browser.room, { indexedDB: index === 0 }),
  'fill or free localStorage': ({ browser }, index) =>
    Object.assign(browser.room, { localStorage: index === 0 }),
  'close connections': ({ browser }, index) => browser.closeConnections({ silently: index === 0 }),

  'earn as the other tab takes over'(player, index) {
    player.earn(index);
    player.takeOver(1 - index);
  },

  'earn as the page closes'(player, index) {
    const lastWords = (tab) => {
      player.earn(index);
      saveAndLeave(tab);
    };
    // With no lock, a tab learns that it is stale only from a write, and this one is never answered.
    const mayBeStale = !navigator.locks && player.tabs[index] !== player.newest;
    return player.close(index, lastWords, mayBeStale || !player.browser.room.localStorage);
  },

  async import(player, index) {
    const session = player.tabs[index]?.session;
    if (!session) return;

    await importBackup(session, { choices: {} }, writeSave({ savedAt: 0, profile: newProfile(), run: null }));
    session.notices.value.at(-1).replace();
  },

  async 'clear site data in mid-play'(player) {
    await player.browser.clearSiteData();
    for (const index of [0, 1]) player.earn(index);
    await player.browser.settle();
    await player.forgiveLosses();
  },
};

const deeds = fc.array(
  fc.tuple(fc.constantFrom('earn', 'open or take over', ...Object.keys(DEEDS)), fc.nat(1)),
  {
    maxLength: 40,
    size: 'max',
  },
);

async function play(hasLocks, steps) {
  const player = new Player(fakeBrowser({ hasLocks }));

  for (const [deed, index] of [['open or take over', 0], ...steps]) {
    await DEEDS[deed](player, index);
    await player.browser.settle();
    expect(await player.findable()).toEqual(expect.arrayContaining([...player.owed]));
  }

  // Once storage works again, the tab that plays stores all that it has, and says no more about it.
  Object.assign(player.browser.room, { indexedDB: true, localStorage: true });
  for (const tab of player.tabs) {
    tab?.session?.saveIfChanged();
    await player.browser.settle();
    if (!tab?.session) continue;

    expect(tab.session.saver.trouble.value).toBeNull();
    expect(await player.stored()).toEqual(expect.arrayContaining(tab.session.profile.value.cleared));
  }
}

it.each([true, false])(
  'keeps whatever two tabs earn either stored or on offer for export (locks: %s)',
  { tags: 'slow' },
  (hasLocks) =>
    fc.assert(
      fc.asyncProperty(deeds, (steps) => play(hasLocks, steps)),
      { seed: Number(process.env.MAZELIGHT_SEED ?? 1), numRuns: 150 },
    ),
);

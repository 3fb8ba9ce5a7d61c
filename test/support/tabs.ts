import 'fake-indexeddb/auto';
import { signal } from '@preact/signals';
import { forceCloseDatabase } from 'fake-indexeddb';
import { deleteDB } from 'idb';
import { vi } from 'vitest';
import { readLink } from '../../src/app/link.ts';
import { openSession } from '../../src/app/open-session.ts';
import { Database } from '../../src/app/saving/database.ts';
import { Journal } from '../../src/app/saving/journal.ts';
import { SaveStore } from '../../src/app/saving/save-store.ts';
import { shipped } from './content.ts';

const DATABASE = 'mazelight/saves';
const full = () => new DOMException('Full', 'QuotaExceededError');

/** One lock, as far as `becomeWriter` uses it. */
function fakeLocks() {
  let holder = null;
  let queue = [];

  function grant(request) {
    holder = request;
    request?.hold();
  }

  return {
    asker: null,
    request(_name, { steal, signal: aborting }, hold) {
      return new Promise((_, reject) => {
        const request = { tab: this.asker, hold, reject };
        aborting?.addEventListener('abort', () => {
          queue = queue.filter((other) => other !== request);
          reject(aborting.reason);
        });

        if (holder && !steal) return queue.push(request);
        holder?.reject(new DOMException('Stolen', 'AbortError'));
        grant(request);
      });
    },
    release(tab) {
      queue = queue.filter((request) => request.tab !== tab);
      if (holder?.tab === tab) grant(queue.shift());
    },
  };
}

/** A new browser, whose tabs run the game's own `openSession`, and whose storage fails on request. */
export function fakeBrowser({ hasLocks }) {
  const locks = fakeLocks();
  const local = new Map();
  const room = { indexedDB: true, localStorage: true };
  const connections = new Set();
  let busy = 0;
  let isDying = false;

  vi.restoreAllMocks();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', { locks: hasLocks ? locks : undefined });
  vi.stubGlobal('document', { querySelector: () => null });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('localStorage', {
    getItem: (key) => local.get(key) ?? null,
    removeItem: (key) => local.delete(key),
    setItem(key, value) {
      if (!room.localStorage) throw full();
      local.set(key, value);
    },
  });

  const { use } = Database.prototype;
  vi.spyOn(Database.prototype, 'use').mockImplementation(function (work) {
    if (isDying) return new Promise(() => {});

    busy++;
    return use.call(this, work).finally(() => busy--);
  });

  const { transaction } = IDBDatabase.prototype;
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (...request) {
    connections.add(this);
    return transaction.apply(this, request);
  });

  for (const method of ['put', 'add']) {
    const write = IDBObjectStore.prototype[method];
    vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (...row) {
      const request = write.apply(this, row);
      if (!room.indexedDB) request.onsuccess = () => this.transaction._abort('QuotaExceededError');
      return request;
    });
  }

  return {
    room,

    /** Waits until storage has done, and every tab has lost patience with the lock. */
    async settle() {
      do {
        await vi.advanceTimersByTimeAsync(1000);
        await new Promise(setImmediate);
      } while (busy > 0);
    },

    openTab() {
      const tab = {
        stage: signal({ name: 'loading' }),
        fault: signal(null),
        get session() {
          return this.stage.value.session;
        },
      };
      locks.asker = tab;
      void openSession(tab, shipped, { link: readLink(''), reloadPacks: async () => shipped });
      return tab;
    },

    takeOver(tab) {
      locks.asker = tab;
      tab.stage.value.takeOver();
    },

    /** No transaction that `lastWords` begins is ever carried out, as in WebKit. */
    closeTab(tab, lastWords = () => {}) {
      isDying = true;
      lastWords();
      isDying = false;
      locks.release(tab);
    },

    closeConnections({ silently }) {
      for (const connection of connections) silently ? connection.close() : forceCloseDatabase(connection);
      connections.clear();
    },

    clearSiteData() {
      local.clear();
      return deleteDB(DATABASE);
    },

    /** The text of the save that the next visit would load, and of those that it could restore. */
    async storedTexts({ withJournal = true } = {}) {
      const store = new SaveStore(DATABASE, () => {});
      const { good, unfinished } = await store.load(
        withJournal ? new Journal(`${DATABASE}/journal`).read() : undefined,
      );
      const shelved = (await store.shelved()).map(({ text }) => text);

      return { latest: good?.text, setAside: [...shelved, ...(unfinished?.replaced ?? [])] };
    },
  };
}

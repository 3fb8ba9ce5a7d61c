import { signal } from '@preact/signals';
import type { IDBPDatabase } from 'idb';
import { Database } from '../../app/saving/database.ts';
import type { Draft } from './draft.ts';
import { readStoredDraft, storedFormOf, type Unreadable } from './stored-draft.ts';

const DRAFTS = 'drafts';
const SET_ASIDE = 'set-aside';
const CURRENT = 'current';

export interface SetAside {
  key: IDBValidKey;
  reason: Unreadable;
  stored: unknown;
}

/** Keeps the draft in IndexedDB. Nothing here throws: a failure shows in `state`. */
export class DraftStore {
  readonly state = signal<'saved' | 'saving' | 'refused'>('saved');
  /** Drafts that could not be read. They stay until the designer discards them. */
  readonly setAside = signal<readonly SetAside[]>([]);

  private database: Database | undefined;
  private latest: Draft | undefined;
  private waiting: Draft | undefined;
  private writing: Promise<void> | undefined;

  /** Gives the stored draft, if there is one that can be read. */
  async open(name: string): Promise<Draft | undefined> {
    try {
      // Whatever closed the connection may have erased the draft too.
      const database = new Database(name, layOut, () => this.latest && void this.save(this.latest));
      const draft = await database.use(readOrSetAside);
      this.setAside.value = await database.use(listSetAside);
      this.latest = draft;

      // Writing starts only now, or it could overwrite a draft that was never read.
      this.database = database;
      return draft;
    } catch {
      this.state.value = 'refused';
      return undefined;
    }
  }

  /** While one write is under way, only the latest draft waits for the next. */
  save(draft: Draft): Promise<void> {
    this.latest = draft;
    this.waiting = draft;
    this.writing ??= this.drain().finally(() => {
      this.writing = undefined;
    });
    return this.writing;
  }

  async discard(key: IDBValidKey): Promise<void> {
    await this.database?.use((connection) => connection.delete(SET_ASIDE, key)).catch(() => undefined);
    this.setAside.value = this.setAside.value.filter((kept) => kept.key !== key);
  }

  /** For when another tab takes over. Gives the draft if it may not have been stored. */
  close(): Draft | undefined {
    this.database?.close();
    this.database = undefined;
    return this.state.value === 'saved' ? undefined : this.latest;
  }

  private async drain(): Promise<void> {
    const { database } = this;
    if (!database) return;
    if (this.state.peek() === 'saved') this.state.value = 'saving';

    let outcome: 'saved' | 'refused' = 'saved';
    for (let draft = this.waiting; draft && this.database; draft = this.waiting) {
      const stored = storedFormOf(draft);
      this.waiting = undefined;

      try {
        await database.use((connection) => connection.put(DRAFTS, stored, CURRENT));
        outcome = 'saved';
      } catch {
        outcome = 'refused';
      }
    }
    // A draft that still waits when another tab has taken over is not stored.
    this.state.value = this.waiting ? 'refused' : outcome;
  }
}

function layOut(empty: IDBPDatabase): void {
  empty.createObjectStore(DRAFTS);
  empty.createObjectStore(SET_ASIDE, { autoIncrement: true });
}

async function readOrSetAside(database: IDBPDatabase): Promise<Draft | undefined> {
  const stored: unknown = await database.get(DRAFTS, CURRENT);
  if (stored === undefined) return undefined;

  const draft = readStoredDraft(stored);
  if (typeof draft !== 'string') return draft;

  const moving = database.transaction([DRAFTS, SET_ASIDE], 'readwrite');
  await Promise.all([
    moving.objectStore(SET_ASIDE).add({ reason: draft, stored }),
    moving.objectStore(DRAFTS).delete(CURRENT),
    moving.done,
  ]);
  return undefined;
}

async function listSetAside(database: IDBPDatabase): Promise<SetAside[]> {
  const keys = await database.getAllKeys(SET_ASIDE);
  return Promise.all(keys.map(async (key) => ({ ...(await database.get(SET_ASIDE, key)), key })));
}

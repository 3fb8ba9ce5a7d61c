import type { IDBPDatabase } from 'idb';
import { readSave, type Save, type SaveFault, type ShelvedSave } from '../../records/saves/save-file.ts';
import { openDatabase } from './database.ts';
import {
  eraseOldestReplay,
  eraseReplays,
  type PendingReplay,
  putPending,
  REPLAY_TABLES,
  type ReplayDatabase,
  type ReplayTables,
  type ReplayWriting,
} from './replay-tables.ts';

/** The writer's epoch, then a count of its writes. The highest key holds the newest progress. */
type SaveKey = [epoch: number, serial: number];

interface Tables extends ReplayTables {
  saves: { key: SaveKey; value: string };
  shelf: { key: number; value: Omit<ShelvedSave, 'id'> };
  writer: { key: 'epoch'; value: number };
}

export interface Stored {
  /** The newest save that can be read. */
  good?: { save: Save; text: string };
  /** Something newer still, that cannot. */
  unusable?: { fault: SaveFault; text: string };
}

/** Another tab has become the writer. */
export class SupersededError extends Error {}

export function isQuotaError(error: unknown): boolean {
  return error instanceof Error && error.name === 'QuotaExceededError';
}

/** False if there was no room. */
async function fits(writing: Promise<void>): Promise<boolean> {
  try {
    await writing;
    return true;
  } catch (error) {
    if (isQuotaError(error)) return false;
    throw error;
  }
}

/** The latest save and the one before it. */
const KEPT_SAVES = 2;

/** Saves in IndexedDB. It deletes only saves that it has itself read or written, and found good. */
export class SaveStore {
  private readonly database: IDBPDatabase<Tables>;
  private epoch = 0;
  private serial = 0;
  /** Oldest first. */
  private goodKeys: SaveKey[] = [];
  private unusable: { key: SaveKey; fault: SaveFault; text: string }[] = [];

  static async open(name: string): Promise<SaveStore> {
    const database = await openDatabase<Tables>(name, (empty) => {
      empty.createObjectStore('saves');
      empty.createObjectStore('shelf', { autoIncrement: true });
      empty.createObjectStore('writer');
      for (const table of REPLAY_TABLES) empty.createObjectStore(table);
    });
    return new SaveStore(database);
  }

  private constructor(database: IDBPDatabase<Tables>) {
    this.database = database;
  }

  get replayDatabase(): ReplayDatabase {
    return this.database as unknown as ReplayDatabase;
  }

  /** Reads without writing, so that it works with storage full. Call it with the writer's lock held. */
  async load(): Promise<Stored> {
    const { rows, epoch } = await this.readAll();
    const stored: Stored = {};
    this.epoch = Math.max(epoch, rows.at(-1)?.key[0] ?? 0) + 1;
    this.goodKeys = rows.filter(({ save }) => save).map(({ key }) => key);
    this.unusable = rows.flatMap(({ key, fault, text }) => (fault ? [{ key, fault, text }] : []));

    for (const { save, fault, text } of rows.toReversed()) {
      if (save) return { ...stored, good: { save, text } };
      stored.unusable ??= { fault, text };
    }
    return stored;
  }

  /** Takes an epoch above every other, so that nothing an older tab writes from now on can be loaded. */
  async claim(): Promise<void> {
    const { store, done } = this.database.transaction('writer', 'readwrite');
    const raise = async () => {
      this.epoch = Math.max(this.epoch, ((await store.get('epoch')) ?? 0) + 1);
      await store.put(this.epoch, 'epoch');
    };
    await Promise.all([raise(), done]);
  }

  /**
   * Stores a save, with anything `replaced` and the `takes` of replays, in one transaction. Replays give way to a save
   * that has no room, and then the answer is false.
   */
  async write(
    text: string,
    replaced: readonly string[] = [],
    unwritten: readonly PendingReplay[] = [],
  ): Promise<boolean> {
    // Every try has the same key, so that a late one never passes for newer than a save begun after it.
    const key: SaveKey = [this.epoch, ++this.serial];
    const alone = () => this.commit(key, text, replaced, []);
    const whole = this.commit(key, text, replaced, unwritten);

    // A hidden page may not live to try again, so its second try goes out at once.
    const mayDie = unwritten.length > 0 && replaced.length === 0 && globalThis.document?.hidden;
    if (mayDie) alone().catch(() => {});

    if (await fits(whole)) return true;

    if (unwritten.length > 0 && (await fits(alone()))) await eraseOldestReplay(this.replayDatabase);
    else if (await eraseReplays(this.replayDatabase)) await alone();
    else await whole;
    return false;
  }

  /** Moves every save that cannot be read to the shelf, byte for byte. */
  async shelveUnusable(): Promise<void> {
    const transaction = this.database.transaction(['saves', 'shelf'], 'readwrite');
    const moves = this.unusable.flatMap(({ key, fault, text }) => [
      transaction.objectStore('shelf').add({ reason: fault, text }),
      transaction.objectStore('saves').delete(key),
    ]);

    await Promise.all([transaction.done, ...moves]);
    this.unusable = [];
  }

  async shelved(): Promise<ShelvedSave[]> {
    const found: ShelvedSave[] = [];
    let cursor = await this.database.transaction('shelf').store.openCursor();

    for (; cursor; cursor = await cursor.continue()) found.push({ id: cursor.key, ...cursor.value });
    return found;
  }

  discard(id: number): Promise<void> {
    return this.database.delete('shelf', id);
  }

  /** A page that is being hidden may die at its next await, so everything is asked for and committed before the first. */
  private async commit(
    key: SaveKey,
    text: string,
    replaced: readonly string[],
    unwritten: readonly PendingReplay[],
  ): Promise<void> {
    const spent = this.goodKeys.slice(0, 1 - KEPT_SAVES).filter((old) => indexedDB.cmp(old, key) < 0);
    const transaction = this.database.transaction(
      ['saves', 'shelf', 'writer', ...REPLAY_TABLES],
      'readwrite',
    );
    const saves = transaction.objectStore('saves');

    const requests = [
      transaction.done,
      saves.put(text, key),
      ...spent.map((old) => saves.delete(old)),
      ...replaced.map((old) => transaction.objectStore('shelf').add({ reason: 'replaced', text: old })),
      ...unwritten.flatMap((pending) => putPending(transaction as unknown as ReplayWriting, pending)),
    ];
    const newestEpoch = transaction.objectStore('writer').get('epoch');
    transaction.commit();

    const [newest = 0] = await Promise.all([newestEpoch, ...requests]).catch((error) => {
      // A request that was cut short says only that. The transaction knows why.
      throw transaction.error ?? error;
    });
    const others = this.goodKeys.filter((old) => old !== key && !spent.includes(old));
    this.goodKeys = [...others, key].sort((a, b) => indexedDB.cmp(a, b));
    if (newest > this.epoch) throw new SupersededError();
  }

  private async readAll() {
    const transaction = this.database.transaction(['saves', 'writer']);
    const saves = transaction.objectStore('saves');
    const [keys, texts, epoch = 0] = await Promise.all([
      saves.getAllKeys(),
      saves.getAll(),
      transaction.objectStore('writer').get('epoch'),
    ]);

    const rows = keys.map((key, index) => {
      const text = String(texts[index]);
      return { key, text, ...readSave(text) };
    });
    return { rows, epoch };
  }
}

import type { IDBPDatabase } from 'idb';
import {
  type Reading,
  readSave,
  type Save,
  type SaveFault,
  type ShelvedSave,
} from '../../records/saves/save-file.ts';
import { Database, isQuotaError } from './database.ts';
import { compareKeys, type SaveKey, type Write } from './journal.ts';
import {
  eraseOldestReplay,
  eraseReplays,
  putPending,
  REPLAY_TABLES,
  type ReplayDatabase,
  type ReplayTables,
  type ReplayWriting,
} from './replay-tables.ts';

interface Tables extends ReplayTables {
  saves: { key: SaveKey; value: string };
  shelf: { key: number; value: Omit<ShelvedSave, 'id'> };
  writer: { key: 'epoch'; value: number };
}

type Row = Reading & { key: SaveKey; text: string };

export interface Stored {
  /** The newest save that can be read. */
  good?: { save: Save; text: string };
  /** Something newer still, that cannot. */
  unusable?: { fault: SaveFault; text: string };
}

/** Another tab has become the writer. */
export class SupersededError extends Error {}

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

function layOut(empty: IDBPDatabase<Tables>): void {
  empty.createObjectStore('saves');
  empty.createObjectStore('shelf', { autoIncrement: true });
  empty.createObjectStore('writer');
  for (const table of REPLAY_TABLES) empty.createObjectStore(table);
}

/** The latest save and the one before it. */
const KEPT_SAVES = 2;

/** Saves in IndexedDB. It deletes only saves that it has itself read or written, and found good. */
export class SaveStore {
  private readonly database: Database<Tables>;
  /** It starts from the time, so that epochs go on rising when storage has been cleared. */
  private epoch = Date.now();
  private serial = 0;
  /** Oldest first. */
  private goodKeys: SaveKey[] = [];
  private unusable: { key: SaveKey; fault: SaveFault; text: string }[] = [];
  /** Saves that a tab wrote after a newer one had loaded, and which will therefore never load. */
  private strayKeys: SaveKey[] = [];

  constructor(name: string, onClosed: () => void) {
    this.database = new Database(name, layOut, onClosed);
  }

  get replayDatabase(): ReplayDatabase {
    return this.database as unknown as ReplayDatabase;
  }

  nextKey(): SaveKey {
    return [this.epoch, ++this.serial];
  }

  /** Takes an epoch above every other, so that an older tab's next write tells it to stop. Call it before `load`. */
  claim(journalled?: Write): Promise<void> {
    return this.database.use(async (connection) => {
      const transaction = connection.transaction(['saves', 'writer'], 'readwrite');
      const writer = transaction.objectStore('writer');
      const raise = async () => {
        const keys = [...(await transaction.objectStore('saves').getAllKeys()), journalled?.key ?? [0]];
        const taken = Math.max((await writer.get('epoch')) ?? 0, ...keys.map(([epoch = 0]) => epoch));

        this.epoch = Math.max(this.epoch, taken + 1);
        await writer.put(this.epoch, 'epoch');
      };
      await Promise.all([transaction.done, raise()]);
    });
  }

  /** Reads without writing, so that it works with storage full. `journalled` counts if it is the newest of all. */
  async load(journalled?: Write): Promise<Stored & { unfinished?: Write }> {
    const rows = await this.readAll();
    this.goodKeys = rows.filter(({ save }) => save).map(({ key }) => key);

    const isNewest = journalled && rows.every(({ key }) => compareKeys(key, journalled.key) < 0);
    if (isNewest) rows.push({ key: journalled.key, text: journalled.text, ...readSave(journalled.text) });
    this.unusable = rows.flatMap(({ key, fault, text }) => (fault ? [{ key, fault, text }] : []));

    const stored: Stored = {};
    const unfinished = isNewest && rows.at(-1)?.save ? journalled : undefined;
    for (const { save, fault, text } of rows.toReversed()) {
      if (save) return { ...stored, good: { save, text }, unfinished };
      stored.unusable ??= { fault, text };
    }
    return stored;
  }

  /** Replays give way to a save that has no room, and then the answer is false. */
  async write(write: Write): Promise<boolean> {
    const hasReplays = write.replays.length > 0;
    // Every try has the same key, so that a late one never passes for newer than a save begun after it.
    const alone = () => this.commit({ ...write, replays: [] });
    const whole = this.commit(write);

    // A hidden page may not live to try again, so its second try goes out at once.
    if (hasReplays && write.replaced.length === 0 && globalThis.document?.hidden) alone().catch(() => {});

    if (await fits(whole)) return true;

    if (hasReplays && (await fits(alone()))) await this.replayDatabase.use(eraseOldestReplay);
    else if (await this.replayDatabase.use(eraseReplays)) await alone();
    else await whole;
    return false;
  }

  /** Moves every save that cannot be read to the shelf, byte for byte, and gives their keys. */
  async shelveUnusable(): Promise<SaveKey[]> {
    const { unusable } = this;

    await this.database.use((connection) => {
      const transaction = connection.transaction(['saves', 'shelf'], 'readwrite');
      const moves = unusable.flatMap(({ key, fault, text }) => [
        transaction.objectStore('shelf').add({ reason: fault, text }),
        transaction.objectStore('saves').delete(key),
      ]);
      return Promise.all([transaction.done, ...moves]);
    });
    this.unusable = [];
    return unusable.map(({ key }) => key);
  }

  /** Moves to the shelf the last stray save of each tab, and deletes its others. False if there were none. */
  async shelveStray(): Promise<boolean> {
    const keys = this.strayKeys.splice(0);
    if (keys.length === 0) return false;

    await this.database.use((connection) => {
      const transaction = connection.transaction(['saves', 'shelf'], 'readwrite');
      const saves = transaction.objectStore('saves');
      const move = async (key: SaveKey, index: number) => {
        const text = await saves.get(key);
        const isTabsLast = keys[index + 1]?.[0] !== key[0];

        if (text && isTabsLast) await transaction.objectStore('shelf').add({ reason: 'replaced', text });
        await saves.delete(key);
      };
      return Promise.all([transaction.done, ...keys.map(move)]);
    });
    return true;
  }

  shelved(): Promise<ShelvedSave[]> {
    return this.database.use(async (connection) => {
      const found: ShelvedSave[] = [];
      let cursor = await connection.transaction('shelf').store.openCursor();

      for (; cursor; cursor = await cursor.continue()) found.push({ id: cursor.key, ...cursor.value });
      return found;
    });
  }

  discard(id: number): Promise<void> {
    return this.database.use((connection) => connection.delete('shelf', id));
  }

  private async commit(write: Write): Promise<void> {
    const { key } = write;
    const known = [...this.goodKeys, ...this.unusable.map((row) => row.key)];
    const spent = this.goodKeys.slice(0, 1 - KEPT_SAVES).filter((old) => compareKeys(old, key) < 0);
    const [claimed = 0, keys] = await this.database.use((connection) => putWrite(connection, write, spent));

    const others = this.goodKeys.filter((old) => old !== key && !spent.includes(old));
    this.goodKeys = [...others, key].sort(compareKeys);
    this.strayKeys = keys.filter(
      (found) => found[0] < this.epoch && !known.some((old) => compareKeys(old, found) === 0),
    );
    // A claim can fail, or be cleared away, so a newer tab is known by its saves too.
    if (Math.max(claimed, ...keys.map(([epoch]) => epoch)) <= this.epoch) return;

    this.strayKeys = [key];
    await this.shelveStray().catch(() => false);
    throw new SupersededError();
  }

  private readAll(): Promise<Row[]> {
    return this.database.use(async (connection) => {
      const { store } = connection.transaction('saves');
      const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);

      return keys.map((key, index) => {
        const text = String(texts[index]);
        return { key, text, ...readSave(text) };
      });
    });
  }
}

/**
 * Gives the epoch that was claimed last, and the keys of all saves. A page that is being hidden may die at its next
 * await, so everything is asked for and committed before the first.
 */
function putWrite(connection: IDBPDatabase<Tables>, write: Write, spent: readonly SaveKey[]) {
  const transaction = connection.transaction(['saves', 'shelf', 'writer', ...REPLAY_TABLES], 'readwrite');
  const saves = transaction.objectStore('saves');

  const requests = [
    transaction.done,
    saves.put(write.text, write.key),
    ...spent.map((old) => saves.delete(old)),
    ...write.replaced.map((text) => transaction.objectStore('shelf').add({ reason: 'replaced', text })),
    ...write.replays.flatMap((pending) => putPending(transaction as unknown as ReplayWriting, pending)),
  ];
  const answers = [transaction.objectStore('writer').get('epoch'), saves.getAllKeys()] as const;
  transaction.commit();

  return Promise.all([...answers, ...requests]).catch((error) => {
    // A request that was cut short says only that. The transaction knows why.
    throw transaction.error ?? error;
  });
}

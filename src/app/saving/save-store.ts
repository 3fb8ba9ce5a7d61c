import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { readSave, type Save, type SaveFault, type ShelvedSave } from '../../records/save-file.ts';

/** The writer's epoch, then a count of its writes. The highest key holds the newest progress. */
type SaveKey = [epoch: number, serial: number];

interface Tables extends DBSchema {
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
    const database = await openDB<Tables>(name, 1, {
      upgrade(empty) {
        empty.createObjectStore('saves');
        empty.createObjectStore('shelf', { autoIncrement: true });
        empty.createObjectStore('writer');
      },
    });
    return new SaveStore(database);
  }

  private constructor(database: IDBPDatabase<Tables>) {
    this.database = database;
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
   * A page that is being hidden may die at its next await, so everything is asked for and committed before the
   * first. Anything `replaced` goes on the shelf in the same transaction.
   */
  async write(text: string, replaced: readonly string[] = []): Promise<void> {
    const key: SaveKey = [this.epoch, ++this.serial];
    const spent = this.goodKeys.slice(0, 1 - KEPT_SAVES);
    const transaction = this.database.transaction(['saves', 'shelf', 'writer'], 'readwrite');
    const saves = transaction.objectStore('saves');

    const requests = [
      transaction.done,
      saves.put(text, key),
      ...spent.map((old) => saves.delete(old)),
      ...replaced.map((old) => transaction.objectStore('shelf').add({ reason: 'replaced', text: old })),
    ];
    const newestEpoch = transaction.objectStore('writer').get('epoch');
    transaction.commit();

    const [newest = 0] = await Promise.all([newestEpoch, ...requests]);
    this.goodKeys = [...this.goodKeys.filter((old) => !spent.includes(old)), key];
    if (newest > this.epoch) throw new SupersededError();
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

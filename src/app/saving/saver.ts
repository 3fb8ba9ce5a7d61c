import { computed, signal } from '@preact/signals';
import {
  type Save,
  type ShelvedSave,
  type StorageTrouble,
  writeSave,
} from '../../records/saves/save-file.ts';
import { isNewerLayout, isQuotaError } from './database.ts';
import { Journal, type Write } from './journal.ts';
import type { PendingReplay, ReplayDatabase } from './replay-tables.ts';
import { SaveStore, type Stored, SupersededError } from './save-store.ts';

/** A replaced save that no write has put on the shelf yet. Its id is below zero, where no stored one is. */
interface WaitingSave extends ShelvedSave {
  isBeingWritten: boolean;
}

/** Stores progress where it can, and says why where it cannot. Storage never stops play. */
export class Saver {
  readonly trouble = signal<StorageTrouble | null>(null);
  private readonly storedShelf = signal<readonly ShelvedSave[]>([]);
  private readonly waiting = signal<readonly WaitingSave[]>([]);
  /** The latest write, until storage confirms it. */
  private readonly unconfirmed = signal<Write | undefined>(undefined);

  readonly shelf = computed<readonly ShelvedSave[]>(() => [...this.storedShelf.value, ...this.waiting.value]);
  /** The saves that may exist nowhere but in this tab. */
  readonly unstored = computed(() =>
    [...this.waiting.value, this.unconfirmed.value].flatMap((save) => save?.text ?? []),
  );

  private readonly store: SaveStore;
  private readonly journal: Journal;
  private readonly onSuperseded: () => void;
  /** Until then play starts from nothing, which must never be written over whatever could not be read. */
  private hasRead = false;
  private mayBeErased = false;
  private stopped = false;
  private lastWaitingId = 0;

  constructor(name: string, onSuperseded: () => void) {
    this.store = new SaveStore(name, () => {
      this.mayBeErased = true;
      void this.listShelf();
    });
    this.journal = new Journal(`${name}/journal`);
    this.onSuperseded = onSuperseded;
  }

  get replayDatabase(): ReplayDatabase {
    return this.store.replayDatabase;
  }

  /** Whether a write is due even though nothing has happened in the game. */
  get isBehind(): boolean {
    return this.mayBeErased || this.trouble.value !== null || this.unsent().length > 0;
  }

  private get mayWrite(): boolean {
    return this.hasRead && !this.stopped && this.trouble.value !== 'newer';
  }

  /** Call it with the writer's lock held. */
  async open(): Promise<Stored> {
    try {
      const journalled = this.journal.read();
      await this.attempt(this.store.claim(journalled));
      const { unfinished, ...stored } = await this.store.load(journalled);

      if (stored.unusable?.fault === 'newer') this.trouble.value = 'newer';
      else await this.shelveUnusable();
      this.hasRead = true;

      for (const text of unfinished?.replaced ?? []) this.setAside(text);
      const alreadyKept = this.storedShelf.value.map(({ text }) => text);
      this.waiting.value = this.waiting.value.filter(({ text }) => !alreadyKept.includes(text));

      if (unfinished) await this.send(unfinished.text, unfinished.replays);
      return stored;
    } catch (error) {
      this.trouble.value = isNewerLayout(error) ? 'newer' : 'forbidden';
      return {};
    }
  }

  /** The write has begun by the time that this returns. True when the replays were stored too. */
  write(save: Save, replays: readonly PendingReplay[] = []): Promise<boolean> {
    return this.send(writeSave(save), replays);
  }

  /** Puts a save on the shelf. It is stored with the next write. */
  setAside(text: string): void {
    const save: WaitingSave = { id: --this.lastWaitingId, reason: 'replaced', text, isBeingWritten: false };
    this.waiting.value = [...this.waiting.value, save];
  }

  /** For a page that may die before its last write is confirmed. */
  keepInJournal(): void {
    const write = this.unconfirmed.value;
    const replaced = this.waiting.value.map(({ text }) => text);

    if (write && this.mayWrite) this.journal.keep({ ...write, replaced });
  }

  /** For good: another tab is the writer. What is saved from now on goes no further than `unstored`. */
  stop(): void {
    this.stopped = true;
  }

  async shelveUnusable(): Promise<void> {
    const shelving = this.store.shelveUnusable();
    if (await this.attempt(shelving)) for (const key of await shelving) this.journal.clearUpTo(key);
    await this.listShelf();
  }

  async discard(id: number): Promise<void> {
    if (id < 0) this.waiting.value = this.waiting.value.filter((save) => save.id !== id);
    else await this.store.discard(id).catch(() => {});
    await this.listShelf();
  }

  private async send(text: string, replays: readonly PendingReplay[]): Promise<boolean> {
    const shelving = this.unsent();
    const write = { key: this.store.nextKey(), text, replaced: shelving.map((save) => save.text), replays };

    this.unconfirmed.value = write;
    if (!this.mayWrite) {
      if (!this.hasRead && !this.stopped) await this.readAgain();
      return false;
    }

    this.mayBeErased = false;
    for (const save of shelving) save.isBeingWritten = true;
    const writing = this.store.write(write);
    const isStored = await this.attempt(writing);
    for (const save of shelving) save.isBeingWritten = false;

    if (!isStored) {
      this.keepInJournal();
      // The shelf may have been erased by whatever made the write fail.
      await this.listShelf();
      return false;
    }
    if (this.unconfirmed.value === write) this.unconfirmed.value = undefined;
    this.waiting.value = this.waiting.value.filter((save) => !shelving.includes(save));
    this.journal.clearUpTo(write.key);

    if ((await this.store.shelveStray().catch(() => false)) || shelving.length > 0) await this.listShelf();
    return writing;
  }

  /** Storage that failed at the start may work now. If it holds no save, the next write can go ahead. */
  private async readAgain(): Promise<void> {
    const stored = await this.store.load(this.journal.read()).catch(() => undefined);
    if (!stored || this.hasRead) return;

    if (stored.good || stored.unusable) this.trouble.value = 'unread';
    else this.hasRead = true;
  }

  private unsent(): WaitingSave[] {
    return this.waiting.value.filter(({ isBeingWritten }) => !isBeingWritten);
  }

  private async listShelf(): Promise<void> {
    this.storedShelf.value = await this.store.shelved().catch(() => this.storedShelf.value);
  }

  private async attempt(writing: Promise<unknown>): Promise<boolean> {
    try {
      await writing;
      this.trouble.value = null;
      return true;
    } catch (error) {
      if (error instanceof SupersededError) this.onSuperseded();
      else if (isNewerLayout(error)) this.trouble.value = 'newer';
      else this.trouble.value = isQuotaError(error) ? 'full' : 'forbidden';
      return false;
    }
  }
}

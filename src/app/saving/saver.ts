import { signal } from '@preact/signals';
import {
  type Save,
  type ShelvedSave,
  type StorageTrouble,
  writeSave,
} from '../../records/saves/save-file.ts';
import { isNewerLayout } from './database.ts';
import type { PendingReplay, ReplayDatabase } from './replay-tables.ts';
import { isQuotaError, SaveStore, type Stored, SupersededError } from './save-store.ts';

/** Stores progress where it can, and says why where it cannot. Storage never stops play. */
export class Saver {
  readonly trouble = signal<StorageTrouble | null>(null);
  readonly shelf = signal<readonly ShelvedSave[]>([]);
  private readonly onSuperseded: () => void;
  private store: SaveStore | undefined;
  private stopped = false;
  /** A replaced save waits here until a write has put it on the shelf. */
  private toShelve: string[] = [];

  constructor(onSuperseded: () => void) {
    this.onSuperseded = onSuperseded;
  }

  get replayDatabase(): ReplayDatabase | undefined {
    return this.store?.replayDatabase;
  }

  async open(name: string): Promise<Stored> {
    try {
      const store = await SaveStore.open(name);
      const stored = await store.load();
      this.store = store;

      await this.attempt(store.claim());
      if (stored.unusable?.fault === 'newer') this.trouble.value = 'newer';
      else await this.shelveUnusable();
      return stored;
    } catch (error) {
      // Play now starts from nothing, which must never be written over whatever could not be read.
      this.store = undefined;
      this.trouble.value = isNewerLayout(error) ? 'newer' : 'forbidden';
      return {};
    }
  }

  /**
   * The write has begun by the time that this returns. `replaced` is the text of a save to put on the shelf.
   * True when the `takes` of replays were stored too.
   */
  async write(save: Save, replaced?: string, unwritten: readonly PendingReplay[] = []): Promise<boolean> {
    if (replaced) this.toShelve.push(replaced);
    if (!this.store || this.stopped || this.trouble.value === 'newer') return false;

    const shelving = this.toShelve.splice(0);
    const writing = this.store.write(writeSave(save), shelving, unwritten);

    if (!(await this.attempt(writing))) {
      this.toShelve.unshift(...shelving);
      return false;
    }
    if (shelving.length > 0) await this.listShelf();
    return writing;
  }

  /** For good: this tab's progress is no longer to be trusted. */
  stop(): void {
    this.stopped = true;
  }

  async shelveUnusable(): Promise<void> {
    if (this.store) await this.attempt(this.store.shelveUnusable());
    await this.listShelf();
  }

  async discard(id: number): Promise<void> {
    await this.store?.discard(id);
    await this.listShelf();
  }

  private async listShelf(): Promise<void> {
    this.shelf.value = (await this.store?.shelved().catch(() => this.shelf.value)) ?? [];
  }

  private async attempt(writing: Promise<unknown>): Promise<boolean> {
    try {
      await writing;
      this.trouble.value = null;
      return true;
    } catch (error) {
      if (error instanceof SupersededError) this.onSuperseded();
      else this.trouble.value = isQuotaError(error) ? 'full' : 'forbidden';
      return false;
    }
  }
}

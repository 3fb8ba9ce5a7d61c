import { fromJsonWithBytes, toJsonWithBytes } from '../../formats/json-bytes.ts';
import type { PendingReplay } from './replay-tables.ts';

/** The writer's epoch, then a count of its writes. The highest key holds the newest progress. */
export type SaveKey = [epoch: number, serial: number];

/** A save, and all that is stored in one transaction with it. */
export interface Write {
  key: SaveKey;
  text: string;
  /** Saves to put on the shelf. */
  replaced: readonly string[];
  replays: readonly PendingReplay[];
}

export function compareKeys(a: SaveKey, b: SaveKey): number {
  return a[0] - b[0] || a[1] - b[1];
}

/**
 * Holds, in `localStorage`, the one write that IndexedDB has not confirmed. WebKit drops a transaction whose page is
 * closing, but `localStorage` is written at once, and has a quota of its own.
 */
export class Journal {
  private readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  read(): Write | undefined {
    try {
      const write = fromJsonWithBytes(localStorage.getItem(this.name) ?? 'null') as Write | null;
      return Array.isArray(write?.key) ? write : undefined;
    } catch {
      return undefined;
    }
  }

  /** Replays give way to a save that has no room beside them. */
  keep(write: Write): void {
    const kept = this.read();
    if (kept && compareKeys(kept.key, write.key) >= 0) return;

    if (!this.put(write)) this.put({ ...write, replays: [] });
  }

  /** Call it when the save with this key is safely stored. */
  clearUpTo(key: SaveKey): void {
    const kept = this.read();
    if (kept && compareKeys(kept.key, key) <= 0) localStorage.removeItem(this.name);
  }

  private put(write: Write): boolean {
    try {
      localStorage.setItem(this.name, toJsonWithBytes(write));
      return true;
    } catch {
      return false;
    }
  }
}

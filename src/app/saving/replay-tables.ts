import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import type { Heading, Spool } from '../../records/replay/recorder.ts';

export interface ReplayTables extends DBSchema {
  /** The spools of a run in progress, by its recording's id and their last piece. */
  footage: { key: [id: string, last: number]; value: Spool };
  /** By the time that the run ended. Its spools are moved here soon after. */
  replays: { key: number; value: { heading: Heading; spools?: Spool[] } };
}

export type ReplayDatabase = IDBPDatabase<ReplayTables>;

export const REPLAY_TABLES = ['footage', 'replays'] as const;

export type ReplayWriting = IDBPTransaction<ReplayTables, typeof REPLAY_TABLES, 'readwrite'>;

/** What has been recorded of a run and is not in storage yet. */
export interface Take {
  id: string;
  spools: Spool[];
  finish?: { endedAt: number; heading: Heading };
}

export function spoolsFrom(id: string, piece = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, piece], [id, Number.POSITIVE_INFINITY]);
}

export function putTake(transaction: ReplayWriting, { id, spools, finish }: Take): Promise<unknown>[] {
  const footage = transaction.objectStore('footage');
  const replays = transaction.objectStore('replays');
  const [earliest] = spools;

  return [
    // A run that went on from an older save leaves behind what was recorded after that save.
    ...(earliest ? [footage.delete(spoolsFrom(id, earliest.first))] : []),
    ...spools.map((spool) => footage.put(spool, [id, spool.last])),
    ...(finish ? [replays.put({ heading: finish.heading }, finish.endedAt)] : []),
  ];
}

export async function eraseOldestReplay(database: ReplayDatabase): Promise<void> {
  const [oldest] = await database.getAllKeys('replays', null, 1);
  if (oldest !== undefined) await database.delete('replays', oldest);
}

/** False if there was nothing to erase. */
export async function eraseReplays(database: ReplayDatabase): Promise<boolean> {
  const counts = await Promise.all(REPLAY_TABLES.map((table) => database.count(table)));

  await Promise.all(REPLAY_TABLES.map((table) => database.clear(table)));
  return counts.some((count) => count > 0);
}

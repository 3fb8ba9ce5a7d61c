import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import type { ReplayChunk, ReplayHeader } from '../../records/replays/recorder.ts';

export interface ReplayTables extends DBSchema {
  /** The chunks of a run in progress, by its recording's id and their last piece. */
  footage: { key: [id: string, last: number]; value: ReplayChunk };
  /** By the time that the run ended. Its chunks, under `spools`, are moved here soon after. */
  replays: { key: number; value: { heading: ReplayHeader; spools?: ReplayChunk[] } };
}

export type ReplayDatabase = IDBPDatabase<ReplayTables>;

export const REPLAY_TABLES = ['footage', 'replays'] as const;

export type ReplayWriting = IDBPTransaction<ReplayTables, typeof REPLAY_TABLES, 'readwrite'>;

/** What has been recorded of a run and is not in storage yet. */
export interface PendingReplay {
  id: string;
  chunks: ReplayChunk[];
  finish?: { endedAt: number; header: ReplayHeader };
}

export function chunksFrom(id: string, piece = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, piece], [id, Number.POSITIVE_INFINITY]);
}

export function putPending(
  transaction: ReplayWriting,
  { id, chunks, finish }: PendingReplay,
): Promise<unknown>[] {
  const footage = transaction.objectStore('footage');
  const replays = transaction.objectStore('replays');
  const [earliest] = chunks;

  return [
    // A run that went on from an older save leaves behind what was recorded after that save.
    ...(earliest ? [footage.delete(chunksFrom(id, earliest.first))] : []),
    ...chunks.map((chunk) => footage.put(chunk, [id, chunk.last])),
    ...(finish ? [replays.put({ heading: finish.header }, finish.endedAt)] : []),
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

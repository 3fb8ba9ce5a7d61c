import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import type { ReplayChunk, ReplayHeader } from '../../records/replays/recorder.ts';
import type { FinishedReplay } from '../../records/saves/backup.ts';
import type { Database } from './database.ts';

export interface ReplayTables extends DBSchema {
  /** The chunks of a run in progress, by its recording's id and their last piece. */
  footage: { key: [id: string, last: number]; value: ReplayChunk };
  /** By the time that the run ended. Its chunks, under `spools`, are moved here soon after. */
  replays: { key: number; value: { heading: ReplayHeader; spools?: ReplayChunk[] } };
}

export type ReplayDatabase = Database<ReplayTables>;
export type ReplayConnection = IDBPDatabase<ReplayTables>;

export const REPLAY_TABLES = ['footage', 'replays'] as const;

export type ReplayWriting = IDBPTransaction<ReplayTables, typeof REPLAY_TABLES, 'readwrite'>;

/** What has been recorded of a run and is not in storage yet. */
export interface PendingReplay {
  id: string;
  chunks: ReplayChunk[];
  /** A replay that came from a file has all its chunks in `spools`. */
  finish?: { endedAt: number; header: ReplayHeader; spools?: ReplayChunk[] };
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
    ...(finish ? [replays.put({ heading: finish.header, spools: finish.spools }, finish.endedAt)] : []),
  ];
}

/** One transaction reads both stores, since tidying moves chunks from the one to the other. */
export async function readReplay(
  database: ReplayConnection,
  endedAt: number,
): Promise<FinishedReplay | undefined> {
  const transaction = database.transaction(REPLAY_TABLES);
  const kept = await transaction.objectStore('replays').get(endedAt);
  if (!kept) return undefined;

  const chunks =
    kept.spools ?? (await transaction.objectStore('footage').getAll(chunksFrom(kept.heading.id)));
  return { endedAt, header: kept.heading, chunks };
}

/** The stored chunks of a recording, as far as where those that wait in memory begin, and then those. */
export function joinChunks(stored: readonly ReplayChunk[], waiting: readonly ReplayChunk[]): ReplayChunk[] {
  const firstWaiting = waiting[0]?.first ?? Number.POSITIVE_INFINITY;
  return [...stored.filter(({ last }) => last < firstWaiting), ...waiting];
}

export async function eraseOldestReplay(database: ReplayConnection): Promise<void> {
  const [oldest] = await database.getAllKeys('replays', null, 1);
  if (oldest !== undefined) await database.delete('replays', oldest);
}

/** False if there was nothing to erase. */
export async function eraseReplays(database: ReplayConnection): Promise<boolean> {
  const counts = await Promise.all(REPLAY_TABLES.map((table) => database.count(table)));

  await Promise.all(REPLAY_TABLES.map((table) => database.clear(table)));
  return counts.some((count) => count > 0);
}

import { assemble, compressed } from '../../records/replays/chunks.ts';
import { FILM_VERSION } from '../../records/replays/film.ts';
import type { Replay } from '../../records/replays/replay.ts';
import { ReplayError } from '../../records/replays/replay-error.ts';
import { chunksFrom, type PendingReplay, REPLAY_TABLES, type ReplayDatabase } from './replay-tables.ts';

export const KEPT_REPLAYS = 20;

/** The replay of the run that ended at `endedAt`, from storage and from what has not reached it. */
export async function loadReplay(
  database: ReplayDatabase | undefined,
  endedAt: number,
  unwritten: PendingReplay | undefined,
): Promise<Replay | undefined> {
  const transaction = database?.transaction(REPLAY_TABLES);
  const kept = await transaction?.objectStore('replays').get(endedAt);
  const header = kept?.heading ?? unwritten?.finish?.header;
  if (!header) return undefined;
  if (header.film.version > FILM_VERSION) throw new ReplayError('newer');

  const stored =
    kept?.spools ?? (await transaction?.objectStore('footage').getAll(chunksFrom(header.id))) ?? [];
  const waiting = kept ? [] : (unwritten?.chunks ?? []);
  const firstWaiting = waiting[0]?.first ?? Number.POSITIVE_INFINITY;

  return assemble(header, [...stored.filter(({ last }) => last < firstWaiting), ...waiting]);
}

/** Compresses what is still plain, once, and drops old replays and the footage of runs that never ended. */
export async function tidyReplays(database: ReplayDatabase, liveIds: () => readonly string[]): Promise<void> {
  const transaction = database.transaction(REPLAY_TABLES, 'readwrite');
  const footage = transaction.objectStore('footage');
  const replays = transaction.objectStore('replays');

  async function shelveFinished(id: string, endedAt: number) {
    const kept = await replays.get(endedAt);
    const chunks = compressed(await footage.getAll(chunksFrom(id)));
    if (kept) await replays.put({ ...kept, spools: chunks }, endedAt);
  }

  async function compressLive(id: string) {
    // The last piece stays apart, since the save before the latest does not have it.
    const chunks = (await footage.getAll(chunksFrom(id))).slice(0, -1);
    const plain = chunks.filter((chunk) => typeof chunk.footage === 'string');

    await Promise.all(plain.map(({ last }) => footage.delete([id, last])));
    await Promise.all(compressed(plain).map((chunk) => footage.put(chunk, [id, chunk.last])));
  }

  async function tidy() {
    for (const endedAt of (await replays.getAllKeys()).slice(0, -KEPT_REPLAYS)) await replays.delete(endedAt);

    for (const endedAt of await replays.getAllKeys()) {
      const kept = await replays.get(endedAt);
      if (kept && !kept.spools) await shelveFinished(kept.heading.id, endedAt);
    }

    for (const id of new Set((await footage.getAllKeys()).map(([id]) => id))) {
      await (liveIds().includes(id) ? compressLive(id) : footage.delete(chunksFrom(id)));
    }
  }

  await Promise.all([transaction.done, tidy()]);
}

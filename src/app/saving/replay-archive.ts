import { assemble, compressed } from '../../records/replays/chunks.ts';
import { FILM_VERSION } from '../../records/replays/film.ts';
import type { Replay } from '../../records/replays/replay.ts';
import { ReplayError } from '../../records/replays/replay-error.ts';
import type { FinishedReplay } from '../../records/saves/backup.ts';
import { chunksFrom, REPLAY_TABLES, type ReplayConnection } from './replay-tables.ts';

export const KEPT_REPLAYS = 20;

export function replayOf({ header, chunks }: FinishedReplay): Replay {
  if (header.film.version > FILM_VERSION) throw new ReplayError('newer');
  return assemble(header, chunks);
}

export interface InUse {
  /** The recordings that are still being written. */
  ids(): readonly string[];
  /** When the runs in the player's history ended. Their replays are the last to go. */
  history(): readonly number[];
}

/** Compresses what is still plain, once, and drops old replays and the footage of runs that never ended. */
export async function tidyReplays(database: ReplayConnection, inUse: InUse): Promise<void> {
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
    const isListed = (endedAt: number) => Number(inUse.history().includes(endedAt));
    const leastWantedFirst = (await replays.getAllKeys()).sort((a, b) => isListed(a) - isListed(b));
    for (const endedAt of leastWantedFirst.slice(0, -KEPT_REPLAYS)) await replays.delete(endedAt);

    for (const endedAt of await replays.getAllKeys()) {
      const kept = await replays.get(endedAt);
      if (kept && !kept.spools) await shelveFinished(kept.heading.id, endedAt);
    }

    for (const id of new Set((await footage.getAllKeys()).map(([id]) => id))) {
      await (inUse.ids().includes(id) ? compressLive(id) : footage.delete(chunksFrom(id)));
    }
  }

  await Promise.all([transaction.done, tidy()]);
}

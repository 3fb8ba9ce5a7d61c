import { FILM_VERSION } from '../../records/replay/film.ts';
import type { Replay } from '../../records/replay/replay.ts';
import { ReplayError } from '../../records/replay/replay-error.ts';
import { assemble, compressed } from '../../records/replay/spools.ts';
import { REPLAY_TABLES, type ReplayDatabase, spoolsFrom, type Take } from './replay-tables.ts';

export const KEPT_REPLAYS = 20;

/** The replay of the run that ended at `endedAt`, from storage and from what has not reached it. */
export async function loadReplay(
  database: ReplayDatabase | undefined,
  endedAt: number,
  unwritten: Take | undefined,
): Promise<Replay | undefined> {
  const transaction = database?.transaction(REPLAY_TABLES);
  const kept = await transaction?.objectStore('replays').get(endedAt);
  const heading = kept?.heading ?? unwritten?.finish?.heading;
  if (!heading) return undefined;
  if (heading.film.version > FILM_VERSION) throw new ReplayError('newer');

  const stored =
    kept?.spools ?? (await transaction?.objectStore('footage').getAll(spoolsFrom(heading.id))) ?? [];
  const waiting = kept ? [] : (unwritten?.spools ?? []);
  const firstWaiting = waiting[0]?.first ?? Number.POSITIVE_INFINITY;

  return assemble(heading, [...stored.filter(({ last }) => last < firstWaiting), ...waiting]);
}

/** Compresses what is still plain, once, and drops old replays and the footage of runs that never ended. */
export async function tidyReplays(database: ReplayDatabase, liveIds: () => readonly string[]): Promise<void> {
  const transaction = database.transaction(REPLAY_TABLES, 'readwrite');
  const footage = transaction.objectStore('footage');
  const replays = transaction.objectStore('replays');

  async function shelveFinished(id: string, endedAt: number) {
    const kept = await replays.get(endedAt);
    const spools = compressed(await footage.getAll(spoolsFrom(id)));
    if (kept) await replays.put({ ...kept, spools }, endedAt);
  }

  async function compressLive(id: string) {
    // The last piece stays apart, since the save before the latest does not have it.
    const spools = (await footage.getAll(spoolsFrom(id))).slice(0, -1);
    const plain = spools.filter((spool) => typeof spool.footage === 'string');

    await Promise.all(plain.map(({ last }) => footage.delete([id, last])));
    await Promise.all(compressed(plain).map((spool) => footage.put(spool, [id, spool.last])));
  }

  async function tidy() {
    for (const endedAt of (await replays.getAllKeys()).slice(0, -KEPT_REPLAYS)) await replays.delete(endedAt);

    for (const endedAt of await replays.getAllKeys()) {
      const kept = await replays.get(endedAt);
      if (kept && !kept.spools) await shelveFinished(kept.heading.id, endedAt);
    }

    for (const id of new Set((await footage.getAllKeys()).map(([id]) => id))) {
      await (liveIds().includes(id) ? compressLive(id) : footage.delete(spoolsFrom(id)));
    }
  }

  await Promise.all([transaction.done, tidy()]);
}

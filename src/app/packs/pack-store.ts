import type { IDBPDatabase } from 'idb';
import * as z from 'zod/mini';
import { Database } from '../saving/database.ts';

export const INSTALLED_PACK_VERSION = 1;

const packSchema = z.object({
  format: z.literal(INSTALLED_PACK_VERSION),
  name: z.string(),
  /** Later packs patch earlier ones, so the order of installing is kept. */
  installedAt: z.number(),
  files: z.map(z.string(), z.instanceof(Uint8Array)),
});

export type InstalledPack = Omit<z.output<typeof packSchema>, 'format' | 'files'> & {
  files: ReadonlyMap<string, Uint8Array>;
};

export interface StoredPacks {
  installed: readonly InstalledPack[];
  /** The names of the packs that are switched off, the site's own among them. */
  off: readonly string[];
}

export const NO_STORED_PACKS: StoredPacks = { installed: [], off: [] };

function withDatabase<Result>(name: string, work: (connection: IDBPDatabase) => Promise<Result>) {
  const database = new Database(name, (empty) => {
    empty.createObjectStore('installed', { keyPath: 'name' });
    empty.createObjectStore('off');
  });
  return database.use(work).finally(() => database.close());
}

/** A record of a format that this version does not know is passed over, and left where it is. */
export async function readStoredPacks(name: string): Promise<StoredPacks> {
  const [records, off] = await withDatabase(name, (database) =>
    Promise.all([database.getAll('installed'), database.getAllKeys('off')]),
  );

  return {
    installed: records
      .flatMap((record) => packSchema.safeParse(record).data ?? [])
      .sort((a, b) => a.installedAt - b.installedAt),
    off: off.map(String),
  };
}

/** Writes only the differences, in one transaction, so that it never undoes what another tab has installed. */
export async function writeStoredPacks(name: string, before: StoredPacks, after: StoredPacks): Promise<void> {
  const only = <T>(these: readonly T[], notThose: readonly T[]) =>
    these.filter((one) => !notThose.includes(one));

  await withDatabase(name, (database) => {
    const transaction = database.transaction(['installed', 'off'], 'readwrite');
    const [packs, off] = [transaction.objectStore('installed'), transaction.objectStore('off')];

    return Promise.all([
      transaction.done,
      ...only(before.installed, after.installed).map((pack) => packs.delete(pack.name)),
      ...only(after.installed, before.installed).map((pack) =>
        packs.put({ ...pack, format: INSTALLED_PACK_VERSION }),
      ),
      ...only(before.off, after.off).map((pack) => off.delete(pack)),
      ...only(after.off, before.off).map((pack) => off.put(true, pack)),
    ]);
  });
}

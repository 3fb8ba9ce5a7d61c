import { type IDBPDatabase, openDB } from 'idb';

/** Raise it when the stores change, or what one of them holds under no version of its own. */
export const LAYOUT_VERSION = 1;

/**
 * Opens a database, which `layOut` gives its stores if it is new. It closes when a newer version of the game wants to
 * change that layout, which would otherwise have to wait for as long as this tab stayed open.
 */
export async function openDatabase<Tables>(
  name: string,
  layOut: (empty: IDBPDatabase<Tables>) => void,
): Promise<IDBPDatabase<Tables>> {
  const database = await openDB<Tables>(name, LAYOUT_VERSION, { upgrade: layOut });

  database.addEventListener('versionchange', () => database.close());
  return database;
}

/** Whether opening failed because a newer version of the game has changed the layout. */
export function isNewerLayout(error: unknown): boolean {
  return error instanceof Error && error.name === 'VersionError';
}

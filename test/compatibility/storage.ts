import 'fake-indexeddb/auto';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import { openDB } from 'idb';

async function storeIn(database, name) {
  const { keyPath, autoIncrement } = database.transaction(name).store;
  const [keys, values] = await Promise.all([database.getAllKeys(name), database.getAll(name)]);

  return { name, options: { keyPath, autoIncrement }, keys, values };
}

/** Every database as one file, in the format that browsers keep such values in. Later versions of Node all read it. */
export async function dumpDatabases(): Promise<Uint8Array> {
  const databases = [];

  for (const { name, version } of await indexedDB.databases()) {
    const database = await openDB(name);
    const stores = await Promise.all([...database.objectStoreNames].map((store) => storeIn(database, store)));

    databases.push({ name, version, stores });
    database.close();
  }
  return gzipSync(serialize(databases));
}

/** Puts those of a file in place of all that is stored. */
export async function restoreDatabases(dump: Uint8Array): Promise<void> {
  globalThis.indexedDB = new IDBFactory();

  for (const { name, version, stores } of deserialize(gunzipSync(dump))) {
    const upgrade = (empty) => {
      for (const { name, options, keys, values } of stores) {
        const store = empty.createObjectStore(name, options);
        for (const [index, value] of values.entries())
          store.put(value, options.keyPath ? undefined : keys[index]);
      }
    };
    (await openDB(name, version, { upgrade })).close();
  }
}

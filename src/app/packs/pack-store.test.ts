import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { expect, it } from 'vitest';
import { NO_STORED_PACKS, readStoredPacks, writeStoredPacks } from './pack-store.ts';

const pack = (name, installedAt) => ({ name, installedAt, files: new Map([[name, new Uint8Array([1, 2])]]) });

it('keeps packs in the order of installing, and which are off', async () => {
  const shelf = { installed: [pack('z.json', 1), pack('a.json', 2)], off: ['mystery'] };

  await writeStoredPacks('order', NO_STORED_PACKS, shelf);
  expect(await readStoredPacks('order')).toMatchObject(shelf);

  await writeStoredPacks('order', shelf, { installed: [shelf.installed[1]], off: [] });
  expect(await readStoredPacks('order')).toMatchObject({ installed: [{ name: 'a.json' }], off: [] });
});

it('does not undo what another tab has installed', async () => {
  await writeStoredPacks('tabs', NO_STORED_PACKS, { installed: [pack('first.json', 1)], off: [] });
  await writeStoredPacks('tabs', NO_STORED_PACKS, { installed: [pack('second.json', 2)], off: [] });

  expect((await readStoredPacks('tabs')).installed).toHaveLength(2);
});

it('opens a record of format 1, and leaves a newer one alone', async () => {
  await readStoredPacks('formats');
  const database = await openDB('formats');
  await database.put('installed', { format: 1, ...pack('old.json', 1) });
  await database.put('installed', { format: 2, name: 'new.json' });

  const shelf = await readStoredPacks('formats');
  await writeStoredPacks('formats', shelf, NO_STORED_PACKS);

  expect(shelf.installed).toMatchObject([pack('old.json', 1)]);
  expect(await database.getAllKeys('installed')).toEqual(['new.json']);
});

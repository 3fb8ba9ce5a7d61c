import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { expect, it } from 'vitest';
import { changeShelf, EMPTY_SHELF, readShelf } from './pack-store.ts';

const pack = (name, installedAt) => ({ name, installedAt, files: new Map([[name, new Uint8Array([1, 2])]]) });

it('keeps packs in the order of installing, and which are off', async () => {
  const shelf = { installed: [pack('z.json', 1), pack('a.json', 2)], off: ['mystery'] };

  await changeShelf('order', EMPTY_SHELF, shelf);
  expect(await readShelf('order')).toMatchObject(shelf);

  await changeShelf('order', shelf, { installed: [shelf.installed[1]], off: [] });
  expect(await readShelf('order')).toMatchObject({ installed: [{ name: 'a.json' }], off: [] });
});

it('does not undo what another tab has installed', async () => {
  await changeShelf('tabs', EMPTY_SHELF, { installed: [pack('first.json', 1)], off: [] });
  await changeShelf('tabs', EMPTY_SHELF, { installed: [pack('second.json', 2)], off: [] });

  expect((await readShelf('tabs')).installed).toHaveLength(2);
});

it('opens a record of format 1, and leaves a newer one alone', async () => {
  await readShelf('formats');
  const database = await openDB('formats');
  await database.put('installed', { format: 1, ...pack('old.json', 1) });
  await database.put('installed', { format: 2, name: 'new.json' });

  const shelf = await readShelf('formats');
  await changeShelf('formats', shelf, EMPTY_SHELF);

  expect(shelf.installed).toMatchObject([pack('old.json', 1)]);
  expect(await database.getAllKeys('installed')).toEqual(['new.json']);
});

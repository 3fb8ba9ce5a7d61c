import 'fake-indexeddb/auto';
import { deleteDB, openDB } from 'idb';
import { afterEach, expect, it, vi } from 'vitest';
import { newProfile } from '../../records/progress/profile.ts';
import { SaveStore } from './save-store.ts';
import { Saver } from './saver.ts';

const saveWith = (gold) => ({ savedAt: 1, profile: { ...newProfile(), gold }, run: null });

async function opened(name) {
  const saver = new Saver(name, () => {});
  return { saver, stored: await saver.open() };
}

afterEach(() => vi.restoreAllMocks());

it('still loads the save when the shelf cannot be listed', async () => {
  await (await opened('shelf')).saver.write(saveWith(500));
  vi.spyOn(SaveStore.prototype, 'shelved').mockRejectedValue(new Error('The disk is failing.'));

  expect((await opened('shelf')).stored.good.save.profile.gold).toBe(500);
});

it('writes nothing over a save that it could not open', async () => {
  await (await opened('unread')).saver.write(saveWith(500));
  vi.spyOn(Saver.prototype, 'shelveUnusable').mockRejectedValueOnce(new Error('The disk is failing.'));

  const { saver, stored } = await opened('unread');
  await saver.write(saveWith(0));

  expect([stored, saver.trouble.value]).toEqual([{}, 'unread']);
  expect((await opened('unread')).stored.good.save.profile.gold).toBe(500);
});

it('makes way for a newer layout of the database, and then says that a newer save is being kept', async () => {
  await (await opened('layout')).saver.write(saveWith(500));
  const newer = await openDB('layout', 2);

  const { saver, stored } = await opened('layout');
  await saver.write(saveWith(0));

  expect([stored, saver.trouble.value]).toEqual([{}, 'newer']);
  expect(await newer.getAll('saves')).toEqual([expect.stringContaining('"gold":500')]);
});

it('starts saving when storage that failed at the start turns out to work, and to be empty', async () => {
  const failing = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
  });
  const { saver } = await opened('late');
  expect(saver.trouble.value).toBe('forbidden');

  failing.mockRestore();
  for (const gold of [1, 2]) await saver.write(saveWith(gold));
  expect([saver.trouble.value, (await opened('late')).stored.good.save.profile.gold]).toEqual([null, 2]);
});

it('owes a write once the database has been deleted, and makes it', async () => {
  const { saver } = await opened('cleared');
  await saver.write(saveWith(500));
  expect(saver.isBehind).toBe(false);

  await deleteDB('cleared');
  expect(saver.isBehind).toBe(true);
  await saver.write(saveWith(500));
  expect([saver.isBehind, (await opened('cleared')).stored.good.save.profile.gold]).toEqual([false, 500]);
});

import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, expect, it, vi } from 'vitest';
import { newProfile } from '../../records/progress/profile.ts';
import { SaveStore } from './save-store.ts';
import { Saver } from './saver.ts';

const saveWith = (gold) => ({ savedAt: 1, profile: { ...newProfile(), gold }, run: null });

async function opened(name) {
  const saver = new Saver(() => {});
  return { saver, stored: await saver.open(name) };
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

  expect([stored, saver.trouble.value]).toEqual([{}, 'forbidden']);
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

import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { newProfile } from '../../records/progress/profile.ts';
import { writeSave } from '../../records/saves/save-file.ts';
import { Saver } from './saver.ts';

let databases = 0;
const saveWith = (gold) => ({ savedAt: gold, profile: { ...newProfile(), gold }, run: null });

/** A database that holds saves with these amounts of gold, oldest first. */
async function storageWith(...golds) {
  const name = `saves-${databases++}`;
  const { saver } = await openTab(name);
  for (const gold of golds) await saver.write(saveWith(gold));

  const database = await openDB(name);
  const [[epoch] = []] = await database.getAllKeys('saves');
  return {
    name,
    texts: () => database.getAll('saves'),
    put: (text) => database.put('saves', text, [epoch, 99]),
  };
}

async function openTab(name) {
  const superseded = vi.fn();
  const saver = new Saver(name, superseded);
  const stored = await saver.open();
  return { saver, superseded, stored, gold: stored.good?.save.profile.gold };
}

afterEach(() => vi.restoreAllMocks());

describe('stored saves', () => {
  it('are the latest and the one before it, across visits', async () => {
    const { name, texts } = await storageWith(1, 2, 3);
    expect(await texts()).toEqual([2, 3].map(saveWith).map(writeSave));

    const { saver, gold } = await openTab(name);
    await saver.write(saveWith(4));
    expect(gold).toBe(3);
    expect(await texts()).toEqual([3, 4].map(saveWith).map(writeSave));
  });

  it('are put and committed before the first await', async () => {
    const { saver } = await openTab((await storageWith()).name);
    const commit = vi.spyOn(IDBTransaction.prototype, 'commit');
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');

    const writing = saver.write(saveWith(1));
    expect(put).toHaveBeenCalledOnce();
    expect(commit).toHaveBeenCalledOnce();
    await writing;
  });

  it('never take a stale tab over a newer one, even with no lock between them', async () => {
    const { name } = await storageWith(1);
    const stale = await openTab(name);
    const newer = await openTab(name);

    await newer.saver.write(saveWith(50));
    for (const gold of [2, 3, 4]) await stale.saver.write(saveWith(gold));

    expect(stale.superseded).toHaveBeenCalled();
    expect(newer.superseded).not.toHaveBeenCalled();
    expect((await openTab(name)).gold).toBe(50);
  });

  it('fall back from a cut-off save, which then outlasts any number of writes', async () => {
    const { name, put } = await storageWith(1, 2);
    const cutOff = writeSave(saveWith(3)).slice(0, -9);
    await put(cutOff);

    const { saver, stored, gold } = await openTab(name);
    for (const later of [4, 5, 6]) await saver.write(saveWith(later));

    expect(gold).toBe(2);
    expect(stored.unusable).toEqual({ fault: 'damaged', text: cutOff });
    expect((await openTab(name)).saver.shelf.value).toMatchObject([{ reason: 'damaged', text: cutOff }]);
  });

  it('are left alone under a newer save, until it is set aside', async () => {
    const { name, put, texts } = await storageWith(1);
    await put('{"mazelightSave":999}');
    const before = await texts();

    const { saver } = await openTab(name);
    await saver.write(saveWith(2));
    expect(saver.trouble.value).toBe('newer');
    expect(await texts()).toEqual(before);

    await saver.shelveUnusable();
    await saver.write(saveWith(2));
    expect(saver.shelf.value).toMatchObject([{ reason: 'newer', text: '{"mazelightSave":999}' }]);
    expect((await openTab(name)).gold).toBe(2);
  });

  it('shelve a replaced save with the first write that succeeds', async () => {
    const { name, texts } = await storageWith(1, 2);
    const before = await texts();
    const { saver } = await openTab(name);
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });

    saver.setAside('the old one');
    await saver.write(saveWith(3));
    expect(saver.shelf.value).toMatchObject([{ text: 'the old one' }]);
    expect(saver.trouble.value).toBe('full');
    expect(await texts()).toEqual(before);

    await saver.write(saveWith(3));
    expect(saver.trouble.value).toBeNull();
    expect(saver.shelf.value).toMatchObject([{ reason: 'replaced', text: 'the old one' }]);
  });
});

import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { deleteDB, openDB } from 'idb';
import { afterEach, expect, it, vi } from 'vitest';
import { bytesOf, shippedSources } from '../../../test/support/content.ts';
import { checkDraft } from './check.ts';
import { emptyDraft, withAssets, withEntry } from './draft.ts';
import { DraftStore } from './draft-store.ts';
import { rescued, storedFormOf } from './stored-draft.ts';

const FIXTURES = 'test/fixtures/drafts';

const EMPTY = emptyDraft(['core']);

let databases = 0;

function draftNamed(displayName) {
  const draft = withEntry(EMPTY, { kind: 'monsters', id: 'rat' }, { displayName, stats: { maxHealth: -1 } });
  return withAssets(draft, [['sprites/rat.png', Uint8Array.of(1, 2, 3)]]);
}

async function opened(name = `site-${++databases}/workshop`) {
  const store = new DraftStore();
  return { name, store, draft: await store.open(name) };
}

async function holding(stored) {
  const { name } = await opened();
  await (await openDB(name)).put('drafts', stored, 'current');
  return opened(name);
}

afterEach(() => vi.restoreAllMocks());

it('gives back the last of many quick changes, errors and pictures included', async () => {
  const { name, store, draft } = await opened();
  await Promise.all(['R', 'Ra', 'Rat'].map((text) => store.save(draftNamed(text))));

  expect([draft, store.state.value]).toEqual([undefined, 'saved']);
  expect((await opened(name)).draft).toEqual(draftNamed('Rat'));
});

it('has a stored draft of the current version among its fixtures', () => {
  expect(readdirSync(FIXTURES)).toContain(`version-${storedFormOf(draftNamed('Rat')).version}.json`);
});

it.each(readdirSync(FIXTURES))('reads the stored draft %s, which still loads', async (file) => {
  // A fixture has text files as text, and the others as lists of bytes.
  const stored = JSON.parse(readFileSync(`${FIXTURES}/${file}`, 'utf8'));
  const files = Object.entries(stored.files).map(([path, held]) => [
    path,
    Array.isArray(held) ? Uint8Array.from(held) : bytesOf(held),
  ]);

  const { draft } = await holding({ ...stored, files: Object.fromEntries(files) });
  const { content, findings } = await checkDraft(shippedSources, draft);

  expect(findings).toEqual([]);
  expect(draft.unfinished).toEqual(stored.unfinished);
  expect(content.monsters.get('salt_goblin')).toMatchObject({ sprite: 'salt', stats: { maxHealth: 44 } });
  expect(content.dungeons.get('salt_mine').enemies).toEqual(['salt_goblin']);
});

it.each([
  ['newer', { ...storedFormOf(draftNamed('Rat')), version: 99 }],
  ['damaged', { version: 1, files: { 'pack.json': bytesOf('{ "id": ') } }],
  [
    'damaged',
    { version: 1, files: { 'pack.json': bytesOf({}), 'monsters.json': bytesOf({ monsters: [7] }) } },
  ],
  ['damaged', 'nonsense'],
])('sets a %s draft aside, where later work leaves it alone', async (reason, stored) => {
  const { name, store, draft } = await holding(stored);
  await store.save(draftNamed('Later'));
  const later = await opened(name);

  expect(draft).toBeUndefined();
  expect(later.draft).toEqual(draftNamed('Later'));
  expect(later.store.setAside.value).toEqual([{ key: 1, reason, stored }]);

  await later.store.discard(1);
  expect((await opened(name)).store.setAside.value).toEqual([]);
});

it('hands a draft that was set aside back as a pack if it can, and else as JSON', async () => {
  const { files } = storedFormOf(draftNamed('Rat'));

  expect(unzipSync(rescued({ version: 99, files }).bytes)).toEqual(files);
  expect(new TextDecoder().decode(rescued({ odd: 1 }).bytes)).toContain('"odd": 1');
});

it('says so when storage cannot be opened, and does not later claim to have saved', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Forbidden', 'SecurityError');
  });
  const { store } = await opened();
  await store.save(draftNamed('Rat'));

  expect(store.state.value).toBe('refused');
});

it('keeps the old draft while storage is full, and recovers', async () => {
  const { name, store } = await opened();
  await store.save(draftNamed('Old'));

  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await store.save(draftNamed('New'));
  expect([store.state.value, (await opened(name)).draft]).toEqual(['refused', draftNamed('Old')]);

  await store.save(draftNamed('New'));
  expect([store.state.value, (await opened(name)).draft]).toEqual(['saved', draftNamed('New')]);
});

it('goes on saving when the browser has closed its connection without a word', async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const { name, store } = await opened();
  transaction.mock.contexts[0].close();
  await store.save(draftNamed('Rat'));

  expect([store.state.value, (await opened(name)).draft]).toEqual(['saved', draftNamed('Rat')]);
});

it('stores the draft again when the database is deleted under it', async () => {
  const { name, store } = await opened();
  await store.save(draftNamed('Rat'));
  await deleteDB(name);

  await expect.poll(() => store.state.value).toBe('saved');
  expect((await opened(name)).draft).toEqual(draftNamed('Rat'));
});

it('hands back a draft that it could not store when another tab takes over, and no other', async () => {
  const [stored, refused] = [await opened(), await opened()];
  await stored.store.save(draftNamed('Rat'));
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await refused.store.save(draftNamed('Rat'));

  expect([stored.store.close(), refused.store.close()]).toEqual([undefined, draftNamed('Rat')]);
});

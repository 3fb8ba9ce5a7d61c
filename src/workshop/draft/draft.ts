import type { Written } from '../../content/checks/conform-context.ts';
import { writeJsonFile } from '../../content/convert.ts';
import { type Address, type EntryLists, listsWith } from '../../content/editing/entry-lists.ts';
import { textAt } from '../../content/editing/values.ts';
import { FIRST_FORMAT_VERSION, FORMAT_VERSION } from '../../content/format-version.ts';
import { foldId } from '../../content/ids.ts';
import { KINDS } from '../../content/kinds.ts';
import { COMMON_PACK_ID, DRAFT_SOURCE, type PackSource, packInMemory } from '../../content/pack-source.ts';
import { encodeJson, encodeText } from '../../formats/write-text.ts';
import type { Unfinished } from './unfinished.ts';

/** A pack in the making. It is never changed in place, so undo only has to keep the old one. */
export interface Draft {
  readonly manifest: Written;
  readonly lists: EntryLists;
  /** Pictures, translations and licences, by their paths in the pack. */
  readonly assets: ReadonlyMap<string, Uint8Array>;
  /** Kept and undone with the draft, but no part of its pack. */
  readonly unfinished?: Unfinished | undefined;
}

export const MANIFEST_FILE = 'pack.json';

/** A pack takes the place of any with the same id, so each draft gets one that no other author's has. */
export function emptyDraft(shippedIds: readonly string[]): Draft {
  const [chance = 0] = crypto.getRandomValues(new Uint32Array(1));
  const manifest = {
    id: `pack_${chance.toString(36)}`,
    name: 'My Pack',
    version: '1.0',
    formatVersion: FORMAT_VERSION,
    needs: shippedIds.slice(0, 1),
  };

  return { manifest, lists: {}, assets: new Map() };
}

/** `Salt Mine` gives `salt_mine`, or else `salt_mine_2`. */
export function unusedId(name: string, isTaken: (id: string) => boolean): string {
  const stem =
    foldId(name)
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('_') ?? 'untitled';

  let id = stem;
  for (let copy = 2; isTaken(id); copy++) id = `${stem}_${copy}`;
  return id;
}

export function packIdOf({ manifest }: Draft): string {
  return textAt(manifest, 'id') ?? COMMON_PACK_ID;
}

/** Whether they differ in nothing but unfinished work. */
export function isSamePack(a: Draft, b: Draft): boolean {
  return a.manifest === b.manifest && a.lists === b.lists && a.assets === b.assets;
}

/** How many entries and files it has. */
export function sizeOf({ lists, assets }: Draft): number {
  return Object.values(lists).flat().length + assets.size;
}

export function filesOf({ manifest, lists, assets }: Draft): Map<string, Uint8Array> {
  const files = new Map([[MANIFEST_FILE, encodeJson(manifest)], ...assets]);
  // A draft that was begun in an older format keeps the meaning that it had there.
  const version = textAt(manifest, 'formatVersion') ?? FIRST_FORMAT_VERSION;

  for (const kind of KINDS) {
    if (lists[kind]?.length)
      files.set(`${kind}.json`, encodeText(writeJsonFile({ [kind]: lists[kind] }, version)));
  }
  return files;
}

/** A pack needs more than a pack.json to load, so an untouched draft gives none. */
export function sourcesOf(draft: Draft, name = DRAFT_SOURCE): PackSource[] {
  return sizeOf(draft) > 0 ? [packInMemory(name, filesOf(draft))] : [];
}

/** Sets all that the draft says of an entry. `undefined` leaves it saying nothing. */
export function withEntry(draft: Draft, address: Address, fields: Written | undefined): Draft {
  return { ...draft, lists: listsWith(draft.lists, address, fields) };
}

/** Paths match in any letter case, as they do in loading. `undefined` removes a file. */
export function withAssets(
  draft: Draft,
  changes: Iterable<readonly [string, Uint8Array | undefined]>,
): Draft {
  const byFoldedPath = new Map([...draft.assets].map((asset) => [foldId(asset[0]), asset]));

  for (const [path, bytes] of changes) {
    if (bytes) byFoldedPath.set(foldId(path), [path, bytes]);
    else byFoldedPath.delete(foldId(path));
  }
  return { ...draft, assets: new Map(byFoldedPath.values()) };
}

export function isAt(address: Address | null | undefined, { kind, id }: Address): boolean {
  return address?.kind === kind && foldId(address.id) === foldId(id);
}

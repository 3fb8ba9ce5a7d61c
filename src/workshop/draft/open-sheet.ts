import { applySheet } from '../../content/editing/draft-sheets.ts';
import type { EntryLists } from '../../content/editing/entry-lists.ts';
import { Library } from '../../content/editing/library.ts';
import { isSame } from '../../content/editing/values.ts';
import type { Kind } from '../../content/kinds.ts';
import type { PackSource } from '../../content/pack-source.ts';
import type { Draft } from './draft.ts';
import type { Opened } from './open-pack.ts';

/** The draft with a sheet's edited cells in it. If none was edited it is the same draft, and no step of undo. */
export async function openSheet(
  shipped: readonly EntryLists[],
  draft: Draft,
  sheet: PackSource,
): Promise<Opened> {
  const { lists, problems } = await applySheet(new Library(shipped, draft), sheet);
  if (!lists) return { draft: null, problems };

  const changed = Object.entries(lists).filter(
    ([kind, list]) => !isSame(list, draft.lists[kind as Kind] ?? []),
  );
  if (changed.length === 0) return { draft, problems };

  return { draft: { ...draft, lists: { ...draft.lists, ...Object.fromEntries(changed) } }, problems };
}

import type { Located } from '../../formats/located.ts';
import type { Written } from '../checks/conform-context.ts';
import { foldId } from '../ids.ts';
import type { Kind } from '../kinds.ts';
import { claimId } from '../merging/entry-id.ts';
import type { PackSource } from '../pack-source.ts';
import type { Pack } from '../reading/pack.ts';
import { readPack } from '../reading/read-pack.ts';
import { Report } from '../report.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { writtenSchemaOf } from '../schemas/pack.ts';
import { overlaid, respelt } from './values.ts';

export type DraftEntry = Written & { id: string };
export type EntryLists = Partial<Record<Kind, readonly DraftEntry[]>>;

export interface Address {
  kind: Kind;
  id: string;
}

/** A pack's entries as it wrote them: patches stay patches. */
export async function listsOf(source: PackSource): Promise<EntryLists> {
  const report = new Report();
  return entriesIn(await readPack(source, report, {}), report);
}

export function entriesIn(pack: Pack, report: Report): EntryLists {
  const lists: EntryLists = {};

  for (const kind of new Set(pack.lists.map((list) => list.kind))) {
    const schema = writtenSchemaOf(kind);
    const seen = new Map<string, Located>();

    lists[kind] = pack.lists
      .flatMap((list) => (list.kind === kind ? list.entries : []))
      .flatMap((entry) => {
        const id = claimId(entry, seen, report);
        return id === undefined ? [] : { ...(respelt(entry, schema) as Written), id };
      });
  }
  return lists;
}

/** By folded id. A later entry patches an earlier one, as in loading. */
export function mergedById(kind: Kind, packs: readonly EntryLists[]): Map<string, DraftEntry> {
  const merged = new Map<string, DraftEntry>();

  for (const entry of packs.flatMap((lists) => lists[kind] ?? [])) {
    const earlier = merged.get(foldId(entry.id));
    merged.set(
      foldId(entry.id),
      earlier ? { ...overlaid(earlier, entry, SCHEMAS[kind]), id: earlier.id } : entry,
    );
  }
  return merged;
}

/** Sets all that the lists say of an entry. `undefined` leaves them saying nothing. */
export function listsWith(lists: EntryLists, { kind, id }: Address, fields: Written | undefined): EntryLists {
  const list = lists[kind] ?? [];
  const index = list.findIndex((entry) => foldId(entry.id) === foldId(id));
  const entries = fields ? [{ id, ...fields }] : [];

  return { ...lists, [kind]: index < 0 ? [...list, ...entries] : list.toSpliced(index, 1, ...entries) };
}

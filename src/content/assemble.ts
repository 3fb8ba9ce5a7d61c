import { Effort } from '../formats/effort.ts';
import { FormatError } from '../formats/format-error.ts';
import { LIMITS } from '../formats/limits.ts';
import { type Checked, checkKind } from './checks/check-kind.ts';
import { checkEntryRules } from './checks/entry-rules.ts';
import type { Written } from './checks/inspection.ts';
import type { Known } from './checks/names.ts';
import { checkWholeKind } from './checks/whole-rules.ts';
import { type Content, cataloguesOf, type Entries } from './content.ts';
import { foldId } from './ids.ts';
import { KINDS, type Kind } from './kinds.ts';
import { type Merged, mergeKind } from './merging/merge.ts';
import { orderPacks, type PackOrder } from './merging/pack-order.ts';
import { mergePictures, withFolderSprites } from './merging/pictures.ts';
import type { Pack } from './reading/pack.ts';
import { ALL_PACKS, type Report } from './report.ts';

export interface Assembly {
  content: Content;
  /** The merged entries as a pack would write them, with no defaults filled in. */
  written: Record<Kind, Written[]>;
}

/** Merges and checks packs that have been read. Gives nothing if the report has, or gains, an error. */
export async function assemble(given: readonly Pack[], report: Report): Promise<Assembly | undefined> {
  try {
    const order = orderPacks(given, report);
    const known = await mergeAll(order, report);
    const checked = await byKind((kind) => checkAll(kind, known));
    if (report.hasErrors) return undefined;

    const entries = await byKind((kind) => checked[kind].map(({ entry }) => entry));
    const content = {
      ...cataloguesOf(withFolderSprites(entries as Entries, known.pictures)),
      ...known.pictures,
      packs: order.packs.map((pack) => pack.info),
      locales: order.packs.flatMap(({ locales, info }) =>
        locales.map((locale) => ({ ...locale, pack: info.id })),
      ),
    };
    return { content, written: await byKind((kind) => checked[kind].map(({ written }) => written)) };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;

    report.error(ALL_PACKS, error.message);
    return undefined;
  }
}

async function mergeAll({ packs, isComplete }: PackOrder, report: Report): Promise<Known> {
  const effort = new Effort(LIMITS.mergedValues, 'With all that its entries inherit, this content');
  const doubtedKinds = new Set(isComplete ? packs.flatMap(({ doubts }) => [...doubts.kinds]) : KINDS);
  const isInDoubt = (kind: Kind, id: string) =>
    doubtedKinds.has(kind) || packs.some(({ doubts }) => doubts.ids.size > 0 && doubts.ids.has(foldId(id)));

  const merged: Record<Kind, Merged> = await byKind((kind) =>
    mergeKind(kind, packs, { report, effort, isInDoubt }),
  );
  for (const kind of KINDS) if (merged[kind].isRefused) doubtedKinds.add(kind);

  return { report, effort, isInDoubt, merged, pictures: mergePictures(packs) };
}

async function checkAll(kind: Kind, known: Known): Promise<Checked[]> {
  const entries = await checkKind(kind, known);

  for (const checked of entries) checkEntryRules(kind, checked, known);
  checkWholeKind(kind, entries, known);
  return entries;
}

async function byKind<T>(make: (kind: Kind) => T | Promise<T>): Promise<Record<Kind, T>> {
  const pairs: [Kind, T][] = [];
  for (const kind of KINDS) pairs.push([kind, await make(kind)]);

  return Object.fromEntries(pairs) as Record<Kind, T>;
}

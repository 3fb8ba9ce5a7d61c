import { FormatError } from '../formats/format-error.ts';
import { LIMITS } from '../formats/limits.ts';
import { WorkBudget } from '../formats/work-budget.ts';
import { type Checked, checkKind } from './checks/check-kind.ts';
import type { Written } from './checks/conform-context.ts';
import { checkEntryRules } from './checks/entry-rules.ts';
import type { MergedContent } from './checks/names.ts';
import { checkRooms } from './checks/rooms.ts';
import { checkWholeKind } from './checks/whole-rules.ts';
import type { OldPacks } from './compat/old-packs.ts';
import { type Content, cataloguesOf, type Entries } from './content.ts';
import { BASE_KINDS } from './format-version.ts';
import { foldId } from './ids.ts';
import { CORE_PACK, KINDS, type Kind } from './kinds.ts';
import { type Merged, mergeKind } from './merging/merge.ts';
import { orderPacks, type PackOrder } from './merging/pack-order.ts';
import { mergePictures, withFolderSprites } from './merging/pictures.ts';
import type { Problem } from './problem.ts';
import { hasFirstFormatEntries, type Pack } from './reading/pack.ts';
import { ALL_PACKS, Report } from './report.ts';

export interface Assembly {
  content: Content;
  /** The merged entries as a pack would write them, with no defaults filled in. */
  written: Record<Kind, Written[]>;
}

export interface Attempt {
  /** Nothing when any problem is an error. */
  assembly: Assembly | undefined;
  problems: Problem[];
}

/** Merges and checks packs that have been read. `earlier` holds the problems of reading them. */
export async function assemble(given: readonly Pack[], earlier: readonly Problem[]): Promise<Attempt> {
  const ordering = new Report();
  const order = orderPacks(given, ordering);
  const old = await adapterFor(order.packs);

  // Each change that the adapter makes calls for another pass.
  for (;;) {
    const changes = old?.changes;
    const report = new Report(old?.excuse.bind(old));
    report.include([...earlier, ...ordering.problems(), ...(old?.notes.problems() ?? [])]);

    try {
      const packs = old?.packs() ?? order.packs;
      const content = await mergeAll({ ...order, packs }, report);
      old?.dropReferences(content.merged);
      if (old?.changes !== changes) continue;

      const checked = await byKind((kind) => checkAll(kind, content));
      checkRooms(checked.rooms, checked.tiles, report);
      if (old?.changes !== changes) continue;

      old?.reportWithdrawn(report);
      const assembly = report.hasErrors ? undefined : await assemblyOf(packs, checked, content);
      return { assembly, problems: report.problems() };
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;

      report.error(ALL_PACKS, error.message);
      return { assembly: undefined, problems: report.problems() };
    }
  }
}

/** The shipped packs alone never need it, so it is no part of the game's first download. */
async function adapterFor(packs: readonly Pack[]): Promise<OldPacks | undefined> {
  const core = packs.find(({ info }) => foldId(info.id) === CORE_PACK);
  const lacking = KINDS.filter(
    (kind) => BASE_KINDS.includes(kind) && !core?.lists.some((list) => list.kind === kind),
  );
  if (lacking.length === 0 && !packs.some(hasFirstFormatEntries)) return undefined;

  const base = lacking.length > 0 ? [await (await import('./compat/base.ts')).readBase(lacking)] : [];
  const { OldPacks } = await import('./compat/old-packs.ts');
  return new OldPacks([...base, ...packs]);
}

async function assemblyOf(
  packs: readonly Pack[],
  checked: Record<Kind, Checked[]>,
  { pictures }: MergedContent,
): Promise<Assembly> {
  const entries = await byKind((kind) => checked[kind].map(({ entry }) => entry));
  const content = {
    ...cataloguesOf(withFolderSprites(entries as Entries, pictures)),
    ...pictures,
    packs: packs.filter(({ isBase }) => !isBase).map(({ info }) => info),
    locales: packs.flatMap(({ locales, info }) => locales.map((locale) => ({ ...locale, pack: info.id }))),
  };
  return { content, written: await byKind((kind) => checked[kind].map(({ written }) => written)) };
}

async function mergeAll({ packs, isComplete }: PackOrder, report: Report): Promise<MergedContent> {
  const budget = new WorkBudget(LIMITS.mergedValues, 'With all that its entries inherit, this content');
  const unreadableKinds = new Set(
    isComplete ? packs.flatMap(({ unreadable }) => [...unreadable.kinds]) : KINDS,
  );
  const mayBeUnreadable = (kind: Kind, id: string) =>
    unreadableKinds.has(kind) ||
    packs.some(({ unreadable }) => unreadable.ids.size > 0 && unreadable.ids.has(foldId(id)));

  const merged: Record<Kind, Merged> = await byKind((kind) =>
    mergeKind(kind, packs, { report, budget, mayBeUnreadable }),
  );
  for (const kind of KINDS) if (merged[kind].isRefused) unreadableKinds.add(kind);

  return { report, budget, mayBeUnreadable, merged, pictures: mergePictures(packs) };
}

async function checkAll(kind: Kind, content: MergedContent): Promise<Checked[]> {
  const entries = await checkKind(kind, content);

  for (const checked of entries) checkEntryRules(kind, checked, content);
  checkWholeKind(kind, entries, content);
  return entries;
}

async function byKind<T>(make: (kind: Kind) => T | Promise<T>): Promise<Record<Kind, T>> {
  const pairs: [Kind, T][] = [];
  for (const kind of KINDS) pairs.push([kind, await make(kind)]);

  return Object.fromEntries(pairs) as Record<Kind, T>;
}

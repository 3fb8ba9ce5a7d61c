import { LIMITS } from '../../formats/limits.ts';
import { fieldOf, type Located, quoted } from '../../formats/located.ts';
import type { WorkBudget } from '../../formats/work-budget.ts';
import { conform } from '../checks/conform.ts';
import { groundFor } from '../compat/old-bosses.ts';
import { foldId } from '../ids.ts';
import { DEFAULT_ID, type Kind } from '../kinds.ts';
import { didYouMean } from '../near-miss.ts';
import type { Pack } from '../reading/pack.ts';
import { describeLocation, type Report } from '../report.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { mergingFields } from '../schemas/pack.ts';
import { claimId, tooMany } from './entry-id.ts';
import { overlay } from './overlay.ts';

/** An entry with every patch applied, before it is checked. */
export interface EntryDraft {
  /** As the first pack to use it spelt it. */
  id: string;
  node: Located;
  /** Where it was first written. */
  origin: Located;
  extends?: Located | undefined;
  disabledBy?: Located | undefined;
}

/** The drafts of one kind, by folded id. */
export type EntryDrafts = Map<string, EntryDraft>;

export interface MergeContext {
  report: Report;
  budget: WorkBudget;
  /** Whether an entry may be in something that could not be read. */
  mayBeUnreadable(kind: Kind, id: string): boolean;
}

export interface Merged {
  drafts: EntryDrafts;
  /** Entries with no usable id, which can still be checked for other problems. */
  nameless: Located[];
  /** Past the limit, so nothing is known of this kind. */
  isRefused: boolean;
}

export async function mergeKind(kind: Kind, packs: readonly Pack[], context: MergeContext): Promise<Merged> {
  const { report, budget } = context;
  const merged: Merged = { drafts: new Map(), nameless: [], isRefused: false };

  for (const pack of packs) {
    const seen = new Map<string, Located>();

    for (const entry of pack.lists.flatMap((list) => (list.kind === kind ? list.entries : []))) {
      const id = claimId(entry, seen, report);

      if (id !== undefined) apply(kind, id, entry, merged.drafts, context);
      else if (entry.value instanceof Map) merged.nameless.push(withoutMergingFields(entry));

      if (merged.drafts.size + merged.nameless.length > LIMITS.entriesOfAKind) {
        report.error(entry, tooMany(kind));
        return { drafts: new Map(), nameless: [], isRefused: true };
      }

      budget.spend();
      if (budget.needsPause) await budget.pause();
    }
  }
  return merged;
}

function apply(kind: Kind, id: string, entry: Located, drafts: EntryDrafts, context: MergeContext): void {
  const { report, budget } = context;
  const earlier = drafts.get(foldId(id));
  const own = withoutMergingFields(entry);
  const switchNode = fieldOf(entry, 'disabled');
  const disabled =
    switchNode && conform(switchNode, mergingFields.disabled, { report, budget, id, isPartial: false });

  const removesNothing = disabled && !earlier && own.value instanceof Map && own.value.size === 1;
  if (removesNothing && !context.mayBeUnreadable(kind, id)) {
    report.warning(entry, () => `There is no ${quoted(id)} to disable.${didYouMean(id, idsIn(drafts))}`, id);
  }
  if (earlier?.disabledBy && !switchNode) {
    const where = describeLocation(earlier.disabledBy, entry);
    report.warning(entry, `This is disabled ${where}. Add "disabled": false to bring it back.`, id);
  }

  drafts.set(foldId(id), {
    id: earlier?.id ?? (foldId(id) === DEFAULT_ID ? DEFAULT_ID : id),
    node: earlier ? overlay(groundFor(kind, earlier.node, own), own, SCHEMAS[kind], budget) : own,
    origin: earlier?.origin ?? entry,
    extends: fieldOf(entry, 'extends') ?? earlier?.extends,
    disabledBy: disabled ? switchNode : switchNode ? undefined : earlier?.disabledBy,
  });
}

function withoutMergingFields(entry: Located): Located {
  const { value } = entry;
  if (!(value instanceof Map && Object.keys(mergingFields).some((key) => value.has(key)))) return entry;

  return { ...entry, value: new Map([...value].filter(([key]) => !Object.hasOwn(mergingFields, key))) };
}

function* idsIn(drafts: EntryDrafts): Iterable<string> {
  for (const draft of drafts.values()) if (!draft.disabledBy) yield draft.id;
}

/** Says why a name finds nothing, unless an unreadable file is the likely reason. */
export function reportNotFound(
  kind: Kind,
  drafts: EntryDrafts,
  wanted: { name: string; node: Located; from: string | undefined },
  { report, mayBeUnreadable }: MergeContext,
): void {
  const { name, node, from } = wanted;
  const disabledBy = drafts.get(foldId(name))?.disabledBy;

  if (disabledBy) {
    report.error(
      node,
      `This needs ${quoted(name)}, which is disabled ${describeLocation(disabledBy, node)}.`,
      from,
    );
  } else if (!mayBeUnreadable(kind, name)) {
    report.error(
      node,
      () => `There is no ${quoted(name)} among the ${kind}.${didYouMean(name, idsIn(drafts))}`,
      from,
    );
  }
}

import { foldKey, type Located } from '../../formats/located.ts';
import { groundFor } from '../compat/old-bosses.ts';
import { describeCycle, walkGraph } from '../cycles.ts';
import { describeValue } from '../expectation.ts';
import { isFirstFormat } from '../format-version.ts';
import { foldId } from '../ids.ts';
import { DEFAULT_ID, type Kind } from '../kinds.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { RESHAPING_FIELDS } from '../schemas/mazes.ts';
import { nameIn } from './entry-id.ts';
import { type EntryDraft, type EntryDrafts, type MergeContext, reportNotFound } from './merge.ts';
import { overlay } from './overlay.ts';

/** Their entries extend the one called "default" unless they say otherwise. */
export const KINDS_WITH_DEFAULT: readonly Kind[] = ['rules', 'encounters', 'maze_configs', 'biomes'];

export interface InheritedEntry {
  draft: EntryDraft;
  /** With all that it inherits. */
  node: Located;
  parent: EntryDraft | undefined;
  /** What it extends is missing, so there is no telling what it lacks. */
  isOrphan: boolean;
}

/** The entries that are not disabled, each after its parent. */
export function* inherit(kind: Kind, drafts: EntryDrafts, context: MergeContext): Iterable<InheritedEntry> {
  const parentOf = (draft: EntryDraft) => {
    const parent = drafts.get(foldId(parentNameOf(kind, draft) ?? ''));
    return parent && !parent.disabledBy ? [parent] : [];
  };

  const enabled = [...drafts.values()].filter((draft) => !draft.disabledBy);
  const { order, cycles } = walkGraph(enabled, parentOf);
  for (const cycle of cycles) reportCycle(cycle, context);

  const inherited = new Map<EntryDraft | undefined, InheritedEntry>();
  for (const draft of order) {
    const [parent] = parentOf(draft);
    const base = inherited.get(parent);
    const wantsParent = parentNameOf(kind, draft) !== undefined;
    if (wantsParent && !parent) reportMissingParent(kind, draft, drafts, context);

    const node = base
      ? overlay(
          legacyOf(kind, groundFor(kind, base.node, draft.node), draft),
          draft.node,
          SCHEMAS[kind],
          context.budget,
        )
      : draft.node;
    const entry = { draft, node, parent, isOrphan: base?.isOrphan ?? wantsParent };
    inherited.set(draft, entry);
    yield entry;
  }
}

/** What an heir takes from its parent. A maze of format 1.0 keeps the layouts that it had before there were rooms. */
function legacyOf(kind: Kind, parent: Located, heir: EntryDraft): Located {
  if (kind !== 'maze_configs' || !isFirstFormat(heir.origin.file) || !(parent.value instanceof Map))
    return parent;

  const withheld = RESHAPING_FIELDS.map(foldKey);
  const fields = [...parent.value].filter(
    ([key, { file }]) => isFirstFormat(file) || !withheld.includes(key),
  );
  return { ...parent, value: new Map(fields) };
}

function parentNameOf(kind: Kind, draft: EntryDraft): string | undefined {
  const written = draft.extends;
  if (written && written.value !== '' && written.value !== false) return nameIn(written);

  return KINDS_WITH_DEFAULT.includes(kind) && draft.id !== DEFAULT_ID ? DEFAULT_ID : undefined;
}

function reportMissingParent(
  kind: Kind,
  { id, extends: node }: EntryDraft,
  drafts: EntryDrafts,
  context: MergeContext,
): void {
  // A missing default is reported once, and not for each entry that leans on it.
  if (!node) return;

  const name = nameIn(node);
  if (name) reportNotFound(kind, drafts, { name, node, from: id }, context);
  else context.report.error(node, `"extends" must be an id, but it is ${describeValue(node)}.`, id);
}

function reportCycle(cycle: readonly EntryDraft[], { report }: MergeContext): void {
  const culprit = cycle.findLast((draft) => draft.extends);
  const message = `"extends" goes round in a cycle: ${describeCycle(cycle.map((draft) => draft.id))}.`;

  if (culprit?.extends) report.error(culprit.extends, message, culprit.id);
}

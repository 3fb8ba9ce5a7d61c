import * as z from 'zod/mini';
import { type Located, nearestTo, quoted } from '../../formats/located.ts';
import type { Kind } from '../kinds.ts';
import { inherit } from '../merging/inherit.ts';
import type { EntryDraft } from '../merging/merge.ts';
import { nearMiss } from '../near-miss.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { conform } from './conform.ts';
import type { ConformContext, Written } from './conform-context.ts';
import { followName, type MergedContent } from './names.ts';

/** An entry that has been through its schema, with or without success. */
export interface Checked {
  id: string;
  node: Located;
  /** What its packs say, with no defaults filled in. */
  written: Written;
  /** With its defaults. If it has errors, only the parts of `written` that are right. */
  entry: unknown;
  isPartial: boolean;
}

/** The entries of one kind that are not disabled, in the order that the packs first gave them. */
export async function checkKind(kind: Kind, content: MergedContent): Promise<Checked[]> {
  const { drafts, nameless } = content.merged[kind];
  const checked = new Map<EntryDraft, Checked>();
  const lacking = new Set<EntryDraft | undefined>();

  for (const { draft, node, parent, isOrphan } of inherit(kind, drafts, content)) {
    const isPartial = isOrphan || lacking.has(parent) || content.mayBeUnreadable(kind, draft.id);
    const context = conformContext(draft.id, isPartial, content);
    const written = { ...(conform(node, SCHEMAS[kind], context) as Written), id: draft.id };

    if (context.lacksFields || isPartial) lacking.add(draft);
    if (context.lacksFields) suggestPatch(kind, draft, content);

    checked.set(draft, {
      id: draft.id,
      node,
      written,
      isPartial,
      // Whatever made it partial is reported as an error of its own, though perhaps not yet.
      entry: isPartial
        ? (z.safeParse(SCHEMAS[kind], written).data ?? written)
        : complete(kind, node, written, content),
    });
    if (content.budget.needsPause) await content.budget.pause();
  }

  for (const node of nameless)
    conform(withoutId(node), SCHEMAS[kind], conformContext(undefined, true, content));

  return [...drafts.values()].flatMap((draft) => checked.get(draft) ?? []);
}

function conformContext(id: string | undefined, isPartial: boolean, content: MergedContent): ConformContext {
  const { report, budget } = content;
  return {
    report,
    budget,
    id,
    isPartial,
    follow: (to, name, node, mayBeDisabled) => followName(to, name, node, id, content, mayBeDisabled),
  };
}

function withoutId(node: Located): Located {
  return node.value instanceof Map
    ? { ...node, value: new Map([...node.value].filter(([key]) => key !== 'id')) }
    : node;
}

/** The schema has the last word, in case it asks for something that `conform` does not know how to say. */
function complete(
  kind: Kind,
  node: Located,
  written: Written & { id: string },
  { report }: MergedContent,
): unknown {
  const result = z.safeParse(SCHEMAS[kind], written);
  if (result.success) return result.data;

  if (!report.hasErrors) {
    for (const { path, message } of result.error.issues)
      report.error(nearestTo(node, path), message, written.id);
  }
  return written;
}

/** A patch whose id is misspelt looks like a new entry with most of its fields missing. */
function suggestPatch(kind: Kind, { id, origin }: EntryDraft, { merged, report }: MergedContent): void {
  if (report.isFull) return;

  const others = [...merged[kind].drafts.values()].filter(
    (other) => other.origin.file.pack !== origin.file.pack,
  );
  const meant = nearMiss(
    id,
    others.map((other) => other.id),
  );
  if (meant === undefined) return;

  const message = `No earlier pack has this id, so it needs every field. Did you mean ${quoted(meant)}?`;
  report.warning(nearestTo(origin, ['id']), message, id);
}

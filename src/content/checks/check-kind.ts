import * as z from 'zod/mini';
import { type Located, nearestTo, quoted } from '../../formats/located.ts';
import type { Kind } from '../kinds.ts';
import { inherit } from '../merging/inherit.ts';
import type { Draft } from '../merging/merge.ts';
import { nearMiss } from '../near-miss.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { conform } from './conform.ts';
import type { Inspection, Written } from './inspection.ts';
import { followName, type Known } from './names.ts';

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
export async function checkKind(kind: Kind, known: Known): Promise<Checked[]> {
  const { drafts, nameless } = known.merged[kind];
  const checked = new Map<Draft, Checked>();
  const lacking = new Set<Draft | undefined>();

  for (const { draft, node, parent, isOrphan } of inherit(kind, drafts, known)) {
    const isPartial = isOrphan || lacking.has(parent) || known.isInDoubt(kind, draft.id);
    const inspection = inspectionOf(draft.id, isPartial, known);
    const written = { ...(conform(node, SCHEMAS[kind], inspection) as Written), id: draft.id };

    if (inspection.lacksFields || isPartial) lacking.add(draft);
    if (inspection.lacksFields) suggestPatch(kind, draft, known);

    checked.set(draft, {
      id: draft.id,
      node,
      written,
      isPartial,
      // Whatever made it partial is reported as an error of its own, though perhaps not yet.
      entry: isPartial
        ? (z.safeParse(SCHEMAS[kind], written).data ?? written)
        : complete(kind, node, written, known),
    });
    if (known.effort.needsRest) await known.effort.rest();
  }

  for (const node of nameless) conform(withoutId(node), SCHEMAS[kind], inspectionOf(undefined, true, known));

  return [...drafts.values()].flatMap((draft) => checked.get(draft) ?? []);
}

function inspectionOf(id: string | undefined, isPartial: boolean, known: Known): Inspection {
  const { report, effort } = known;
  return {
    report,
    effort,
    id,
    isPartial,
    follow: (to, name, node, mayBeDisabled) => followName(to, name, node, id, known, mayBeDisabled),
  };
}

function withoutId(node: Located): Located {
  return node.value instanceof Map
    ? { ...node, value: new Map([...node.value].filter(([key]) => key !== 'id')) }
    : node;
}

/** The schema has the last word, in case it asks for something that `conform` does not know how to say. */
function complete(kind: Kind, node: Located, written: Written & { id: string }, { report }: Known): unknown {
  const result = z.safeParse(SCHEMAS[kind], written);
  if (result.success) return result.data;

  if (!report.hasErrors) {
    for (const { path, message } of result.error.issues)
      report.error(nearestTo(node, path), message, written.id);
  }
  return written;
}

/** A patch whose id is misspelt looks like a new entry with most of its fields missing. */
function suggestPatch(kind: Kind, { id, origin }: Draft, { merged, report }: Known): void {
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

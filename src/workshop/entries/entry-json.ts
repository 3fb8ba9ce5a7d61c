import type { Written } from '../../content/checks/conform-context.ts';
import type { Address } from '../../content/editing/entry-lists.ts';
import { type Card, without } from '../../content/editing/library.ts';
import { type Path, respelt, schemaWithin, valueAt } from '../../content/editing/values.ts';
import { DRAFT_SOURCE } from '../../content/pack-source.ts';
import { writtenSchemaOf } from '../../content/schemas/pack.ts';
import type { Schema } from '../../content/shape.ts';
import { type Fault, parseJson } from '../../formats/json.ts';
import { LIMITS } from '../../formats/limits.ts';
import { atKey, fieldOf, type Located, nearestTo, quoted } from '../../formats/located.ts';
import { WorkBudget } from '../../formats/work-budget.ts';
import type { Finding } from '../draft/check.ts';
import type { Underline } from './code-editor.ts';

export interface ReadEntry {
  /** Missing if there are faults. */
  own?: Written;
  root?: Located;
  faults: Fault[];
}

/** What the draft says of an entry, as its file will have it. */
export function entryText({ id, own }: Card): string {
  return JSON.stringify({ id, ...own }, null, 2);
}

/** As forgiving as the loader is of comments, trailing commas and letter case. */
export async function readEntry({ kind, id }: Address, text: string): Promise<ReadEntry> {
  const effort = new WorkBudget(LIMITS.values, 'This entry');
  const { root, faults } = await parseJson(text, { pack: DRAFT_SOURCE, path: '' }, effort);
  if (!root || faults.length > 0) return { faults };

  const idNode = fieldOf(root, 'id');
  if (idNode?.value !== id) {
    const { line, column } = idNode ?? root;
    return { faults: [{ line, column, message: `This must be an object whose "id" is ${quoted(id)}.` }] };
  }
  return { root, faults, own: without(respelt(root, writtenSchemaOf(kind)) as Written, 'id') };
}

function isKnown(schema: Schema | undefined, value: unknown, [step, ...rest]: Path): boolean {
  if (!schema || step === undefined) return schema !== undefined;
  return isKnown(schemaWithin(schema, value, step), valueAt(value, [step]), rest);
}

/** Where an entry's problems lie in the text as it was typed: at a wrong value, or at a misspelt key. */
export function underlinesOf(
  { kind }: Address,
  { root, own, faults }: ReadEntry,
  findings: readonly Finding[],
): Underline[] {
  if (!root) return faults.map((fault) => ({ ...fault, severity: 'error' }));

  return findings.map(({ field, message, severity }) => {
    const node = nearestTo(root, field);
    const { line, column } = isKnown(writtenSchemaOf(kind), own, field) ? node : atKey(node);
    return { line, column, message, severity };
  });
}

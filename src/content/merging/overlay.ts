import { fieldOf, foldKey, type Located } from '../../formats/located.ts';
import type { WorkBudget } from '../../formats/work-budget.ts';
import { fieldsOf, type Schema, type Shape, shapeOf } from '../shape.ts';

/** Objects merge, and anything else replaces. Neither side is changed, and every value keeps its place. */
export function overlay(
  base: Located,
  patch: Located,
  schema: Schema | undefined,
  budget: WorkBudget,
): Located {
  if (patch.value === null) return base;
  if (!(base.value instanceof Map && patch.value instanceof Map)) return patch;
  if (schema && changesVariant(base, patch, shapeOf(schema))) return patch;

  const table = schema && fieldsOf(schema);
  const fields = new Map(base.value);
  budget.spend(fields.size);

  for (const [key, field] of patch.value) {
    const under = fields.get(key);
    fields.set(key, under ? overlay(under, field, table?.get(key)?.schema, budget) : field);
  }
  return { ...patch, value: fields };
}

/** The fields of one variant mean nothing to another. */
function changesVariant(base: Located, patch: Located, shape: Shape): boolean {
  if (shape.type !== 'variant') return false;

  const [before, after] = [base, patch].map((node) => fieldOf(node, shape.tag)?.value);
  return after !== undefined && foldKey(String(before)) !== foldKey(String(after));
}

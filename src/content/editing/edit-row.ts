import type { Written } from '../checks/conform-context.ts';
import { fieldsOf, type Schema } from '../shape.ts';
import { isObject, isSame, type Path, schemaWithin, valueAt, withValue } from './values.ts';

/** Spreadsheets keep 15 digits, and differ in how they round the last. */
const ROUNDING = 1e-14;

/** An entry without the fields of its emptied cells, and with the values of those that were typed. */
export function editedRow(row: Written, emptied: readonly Path[], typed: Written, schema: Schema): unknown {
  return withTyped(emptied.reduce(withoutField, row), typed, schema);
}

/** An object goes with its last field. */
function withoutField(whole: unknown, path: Path): unknown {
  const rest = withValue(whole, path, undefined);
  const parent = path.slice(0, -1);

  return parent.length > 0 && isSame(valueAt(rest, parent), {}) ? withoutField(rest, parent) : rest;
}

/** An object whose fields have columns of their own is changed field by field. Any other value is one cell. */
function withTyped(old: unknown, typed: unknown, schema: Schema | undefined): unknown {
  if (!schema || fieldsOf(schema).size === 0 || !isObject(typed))
    return looksTheSame(old, typed) ? old : typed;

  const fields = isObject(old) ? old : {};
  const changed = Object.entries(typed).map(([key, value]) => [
    key,
    withTyped(valueAt(fields, [key]), value, schemaWithin(schema, { ...fields, ...typed }, key)),
  ]);
  return { ...fields, ...Object.fromEntries(changed) };
}

/** A spreadsheet rounds long numbers and changes line ends by itself, which is no edit. */
function looksTheSame(a: unknown, b: unknown): boolean {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) <= Math.abs(a) * ROUNDING;

  const look = (value: unknown) => (typeof value === 'string' ? value.replace(/\r\n?/g, '\n') : value);
  return isSame(look(a), look(b));
}

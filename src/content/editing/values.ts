import { foldKey, type Located, plainValueOf, type Scalar } from '../../formats/located.ts';
import { WorkBudget } from '../../formats/work-budget.ts';
import type { Written } from '../checks/conform-context.ts';
import { accepts, coerce } from '../checks/scalars.ts';
import { overlay } from '../merging/overlay.ts';
import { fieldsOf, type Schema, type Shape, shapeOf } from '../shape.ts';

/** Keys and list indices, from an entry down to one of its values. */
export type Path = readonly (string | number)[];

const NOWHERE = { file: { pack: '', path: '' }, line: 1, column: 1 };

export function isObject(value: unknown): value is Written {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined) return value;
  if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;

  return valueAt((value as Written)[step], rest);
}

export function textAt(value: unknown, ...path: Path): string | undefined {
  const found = valueAt(value, path);
  return typeof found === 'string' && found !== '' ? found : undefined;
}

/** A copy with one value changed. `undefined` takes a field or an item out. */
export function withValue(whole: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const inner = withValue(valueAt(whole, [step]), rest, value);

  if (typeof step === 'number') {
    return (Array.isArray(whole) ? whole : []).toSpliced(step, 1, ...(inner === undefined ? [] : [inner]));
  }

  const fields = Object.entries({ ...(isObject(whole) ? whole : {}), [step]: inner });
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}

/** Whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;

  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  const agree = (key: string) => isSame(valueAt(a, [key]), valueAt(b, [key]));
  return Array.isArray(a) === Array.isArray(b) && [...keys].every(agree);
}

/** Of a union, the option that this value is written as. Any other schema is its own answer. */
export function optionFor(schema: Schema, value: unknown): Schema {
  const shape = shapeOf(schema);

  if (shape.type === 'variant') {
    return shape.options.get(foldKey(textAt(value, shape.tag) ?? ''))?.schema ?? schema;
  }
  if (shape.type !== 'either') return schema;

  const fits = (option: Shape) => (isObject(value) ? 'fields' in option : accepts(option, value));
  return shape.options.find((option) => fits(shapeOf(option))) ?? shape.options[0] ?? schema;
}

/** The schema of one field or item of a value. */
export function schemaWithin(schema: Schema, value: unknown, step: string | number): Schema | undefined {
  const option = optionFor(schema, value);
  const shape = shapeOf(option);

  if (shape.type === 'list') return shape.items[Number(step)] ?? shape.items.at(-1);
  return fieldsOf(option).get(foldKey(String(step)))?.schema;
}

/** The fields of one variant mean nothing to another, so then nothing is taken from beneath. */
export function changesVariant(schema: Schema, own: unknown, beneath: unknown): boolean {
  const shape = shapeOf(schema);
  if (shape.type !== 'variant') return false;

  const tag = valueAt(own, [shape.tag]);
  return tag !== undefined && tag !== valueAt(beneath, [shape.tag]);
}

/** A value spelt as its schema spells it. Unlike validation, it keeps what is wrong, so that it can be mended. */
export function respelt(node: Located, schema: Schema | undefined): unknown {
  const { value } = node;
  const plain = plainValueOf(node);
  if (!schema) return plain;

  if (Array.isArray(value))
    return value.map((item, index) => respelt(item, schemaWithin(schema, plain, index)));

  if (value instanceof Map) {
    const known = fieldsOf(optionFor(schema, plain));
    const given = [...value].filter(([, field]) => field.value !== null);

    return Object.fromEntries(
      given.map(([key, field]) => [
        known.get(key)?.name ?? field.key,
        respelt(field, known.get(key)?.schema),
      ]),
    );
  }

  const shape = shapeOf(optionFor(schema, value));
  const meant = coerce(node, shape);
  return value !== false && accepts(shape, meant) ? meant : value;
}

/** By the loader's own rule. */
export function overlaid(base: Written, patch: Written, schema: Schema): Written {
  const effort = new WorkBudget(Number.POSITIVE_INFINITY, 'This entry');
  return plainValueOf(overlay(located(base), located(patch), schema, effort)) as Written;
}

function located(value: unknown, key?: string): Located {
  if (Array.isArray(value)) return { ...NOWHERE, key, value: value.map((item) => located(item)) };
  if (!isObject(value)) return { ...NOWHERE, key, value: value as Scalar };

  const fields = Object.entries(value).map(([name, field]) => [foldKey(name), located(field, name)] as const);
  return { ...NOWHERE, key, value: new Map(fields) };
}

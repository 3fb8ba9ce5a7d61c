import * as z from 'zod/mini';
import { foldKey } from '../formats/located.ts';
import { type Referent, references } from './schemas/fields.ts';

export type Schema = z.core.$ZodType;

export interface Field {
  name: string;
  schema: Schema;
}

/** By folded key. */
export type FieldTable = ReadonlyMap<string, Field>;

type Form =
  | { type: 'object'; fields: FieldTable }
  /** One of several objects, told apart by a tag. `fields` has those of them all. */
  | { type: 'variant'; tag: string; options: ReadonlyMap<string, Field>; fields: FieldTable }
  | { type: 'either'; options: readonly Schema[] }
  /** The last of `items` stands for all later ones. */
  | { type: 'list'; items: readonly Schema[]; least: number; most: number }
  | { type: 'record'; values: Schema }
  | { type: 'number'; least: number; most: number; excludesLeast: boolean; isWhole: boolean }
  | { type: 'text'; refersTo: Referent | undefined; mayBeDisabled?: boolean; pattern: string | undefined }
  | { type: 'choice'; options: readonly string[] }
  | { type: 'flag' }
  | { type: 'other' };

/** What a schema asks for, in the few terms that reading, spreadsheets and the field reference need. */
export type Shape = Form & {
  /** Without its optional and default wrappers. */
  core: Schema;
  description: string | undefined;
  isRequired: boolean;
  fallback?: unknown;
};

export type ShapeOf<Type extends Shape['type']> = Extract<Shape, { type: Type }>;

const shapes = new WeakMap<Schema, Shape>();

export function shapeOf(schema: Schema): Shape {
  const shape = shapes.get(schema) ?? examine(schema);
  shapes.set(schema, shape);
  return shape;
}

export function fieldsOf(schema: Schema): FieldTable {
  const shape = shapeOf(schema);
  return 'fields' in shape ? shape.fields : new Map();
}

function definitionOf(schema: Schema) {
  return (schema as z.core.$ZodTypes)._zod.def;
}

function examine(schema: Schema): Shape {
  const definition = definitionOf(schema);
  const description = z.globalRegistry.get(schema)?.description;
  const wrapping = (inner: Schema, changes: { isRequired?: false; fallback?: unknown } = {}): Shape => {
    const shape = shapeOf(inner);
    return { ...shape, description: description ?? shape.description, ...changes };
  };

  switch (definition.type) {
    case 'optional':
      return wrapping(definition.innerType, { isRequired: false });
    case 'default':
    case 'prefault':
      return wrapping(definition.innerType, { isRequired: false, fallback: definition.defaultValue });
    case 'lazy':
      return wrapping(definition.getter());
    case 'pipe':
      return wrapping(definition.in);
    default:
      return { ...formOf(schema), core: schema, description, isRequired: true };
  }
}

function formOf(schema: Schema): Form {
  const definition = definitionOf(schema);

  switch (definition.type) {
    case 'object':
      return { type: 'object', fields: tableOf(Object.entries(definition.shape)) };
    case 'union':
      return 'discriminator' in definition
        ? variantOf(String(definition.discriminator), definition.options)
        : { type: 'either', options: definition.options };
    case 'array':
      return { type: 'list', items: [definition.element], ...lengthsOf(schema) };
    case 'tuple':
      return {
        type: 'list',
        items: definition.items,
        least: definition.items.length,
        most: definition.items.length,
      };
    case 'record':
      return { type: 'record', values: definition.valueType };
    case 'number':
      return { type: 'number', ...rangeOf(schema), isWhole: 'format' in definition };
    case 'string':
      return {
        type: 'text',
        refersTo: references.get(schema)?.to,
        mayBeDisabled: references.get(schema)?.mayBeDisabled,
        pattern: patternOf(schema),
      };
    case 'enum':
      return { type: 'choice', options: Object.values(definition.entries).map(String) };
    case 'literal':
      return { type: 'choice', options: definition.values.map(String) };
    case 'boolean':
      return { type: 'flag' };
    default:
      return { type: 'other' };
  }
}

function tableOf(fields: readonly (readonly [string, Schema])[]): FieldTable {
  return new Map(fields.map(([name, schema]) => [foldKey(name), { name, schema }]));
}

function variantOf(tag: string, schemas: readonly Schema[]): Form {
  const named = schemas.flatMap((schema) => {
    const tagField = fieldsOf(schema).get(foldKey(tag));
    const tagShape = tagField && shapeOf(tagField.schema);
    return tagShape?.type === 'choice' ? tagShape.options.map((name) => [name, schema] as const) : [];
  });

  const fields = new Map(schemas.flatMap((schema) => [...fieldsOf(schema)]));
  fields.set(foldKey(tag), { name: tag, schema: z.enum(named.map(([name]) => name)) });
  return { type: 'variant', tag, options: tableOf(named), fields };
}

function checksOf(schema: Schema) {
  return (definitionOf(schema).checks ?? []).map((check) => (check as z.core.$ZodChecks)._zod.def);
}

function rangeOf(schema: Schema) {
  const checks = checksOf(schema);
  const lower = checks.find((check) => check.check === 'greater_than');
  const upper = checks.find((check) => check.check === 'less_than');

  return {
    least: Number(lower?.value ?? Number.NEGATIVE_INFINITY),
    most: Number(upper?.value ?? Number.POSITIVE_INFINITY),
    excludesLeast: lower?.inclusive === false,
  };
}

function lengthsOf(schema: Schema) {
  const checks = checksOf(schema);

  return {
    least: checks.find((check) => check.check === 'min_length')?.minimum ?? 0,
    most: checks.find((check) => check.check === 'max_length')?.maximum ?? Number.POSITIVE_INFINITY,
  };
}

/** A pattern's error message says what it stands for. */
function patternOf(schema: Schema): string | undefined {
  const error = checksOf(schema).find((check) => check.check === 'string_format')?.error;
  return error && String(error(undefined as never));
}

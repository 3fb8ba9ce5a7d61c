import {
  atKey,
  type Fields,
  fieldOf,
  foldKey,
  type Located,
  plainValueOf,
  quoted,
} from '../../formats/located.ts';
import { describeExpected, describeField, describeValue } from '../expectation.ts';
import { didYouMean, nearMiss } from '../near-miss.ts';
import { describeLocation, type ProblemLocation } from '../report.ts';
import { type Field, type FieldTable, type Schema, type Shape, type ShapeOf, shapeOf } from '../shape.ts';
import type { ConformContext, Written } from './conform-context.ts';
import { checkMinsAndMaxes } from './min-max.ts';
import { accepts, coerce, hintFor } from './scalars.ts';

/**
 * The plain value that a located one stands for, spelt and ordered as in the schema, with no defaults filled in.
 * Whatever is wrong is reported where it was written, and left undefined.
 */
export function conform(node: Located, schema: Schema, context: ConformContext): unknown {
  const shape = shapeOf(schema);
  const { value } = node;
  context.budget.spendOn(value);

  switch (shape.type) {
    case 'object':
      return value instanceof Map
        ? conformFields(node, value, shape.fields, context)
        : refuse(node, shape, context);
    case 'variant':
      return value instanceof Map
        ? conformVariant(node, value, shape, context)
        : refuse(node, shape, context);
    case 'record':
      return value instanceof Map ? conformRecord(value, shape, context) : refuse(node, shape, context);
    case 'list':
      return conformList(node, shape, context);
    case 'either':
      return conformEither(node, shape, context);
    case 'other':
      return plainValueOf(node);
    default:
      return conformScalar(node, shape, context);
  }
}

function refuse(node: Located, shape: Shape, { report, id }: ConformContext): undefined {
  const expected = `${describeField(node)} must be ${describeExpected(shape)}`;
  report.error(node, () => `${expected}, but it is ${describeValue(node)}.${hintFor(node, shape)}`, id);
}

function conformScalar(node: Located, shape: Shape, context: ConformContext): unknown {
  const value = coerce(node, shape);
  if (!accepts(shape, value)) return refuse(node, shape, context);

  if (shape.type !== 'text' || !shape.refersTo || !context.follow) return value;
  return context.follow(shape.refersTo, String(value), node, shape.mayBeDisabled);
}

function conformList(node: Located, shape: ShapeOf<'list'>, context: ConformContext): unknown {
  if (!Array.isArray(node.value)) return refuse(node, shape, context);

  const items = node.value.map((item, index) => {
    const schema = shape.items[index] ?? shape.items.at(-1);
    return schema && conform(item, schema, context);
  });
  return items.length >= shape.least && items.length <= shape.most ? items : refuse(node, shape, context);
}

function conformEither(node: Located, shape: ShapeOf<'either'>, context: ConformContext): unknown {
  const fits = (option: Shape) => {
    if (node.value instanceof Map) return 'fields' in option;
    return Array.isArray(node.value) ? option.type === 'list' : accepts(option, node.value);
  };

  const option = shape.options.find((schema) => fits(shapeOf(schema)));
  return option ? conform(node, option, context) : refuse(node, shape, context);
}

function conformRecord(fields: Fields, shape: ShapeOf<'record'>, context: ConformContext): Written {
  const given = [...fields.values()].filter((field) => field.value !== null);
  return Object.fromEntries(given.map((field) => [field.key, conform(field, shape.values, context)]));
}

function conformVariant(node: Located, fields: Fields, shape: ShapeOf<'variant'>, context: ConformContext) {
  const tag = fieldOf(node, shape.tag)?.value;
  const option = typeof tag === 'string' ? shape.options.get(foldKey(tag)) : undefined;
  if (option) return conform(node, option.schema, context);

  if (tag === undefined && context.isPartial) return conformFields(node, fields, shape.fields, context);

  // Until the tag is right, nothing can be said of the other fields.
  const tagOnly = new Map([...shape.fields].filter(([, field]) => field.name === shape.tag));
  const rest = new Map(
    [...fields].filter(([key]) => tagOnly.has(key) || (!tag && nearMiss(key, tagOnly.keys()))),
  );
  conformFields(node, rest, tagOnly, context);
  return undefined;
}

function conformFields(node: Located, fields: Fields, table: FieldTable, context: ConformContext): Written {
  const written: Written = {};
  const unknownKeys = new Map<string, Located>();
  for (const [key, child] of fields) if (!table.has(key)) unknownKeys.set(String(child.key), child);

  for (const [key, field] of table) {
    const child = fields.get(key);

    if (child && !isLeftOut(child, field)) {
      written[field.name] = conform(child, field.schema, context);
    } else if (child?.value === false && context.keepsRemovals) {
      written[field.name] = false;
    } else if (shapeOf(field.schema).isRequired && !context.isPartial) {
      reportMissing(node, field, unknownKeys, context);
    }
  }

  for (const unknown of unknownKeys.values()) reportUnknown(unknown, table, context);
  checkMinsAndMaxes(node, written, table, context);

  return written;
}

/** `false` takes away an optional field that a patch or an heir would otherwise inherit. */
function isLeftOut({ value }: Located, field: Field): boolean {
  const shape = shapeOf(field.schema);
  if (value === null) return true;

  return (
    !shape.isRequired &&
    (value === '' || (value === false && shape.type !== 'flag' && shape.type !== 'number'))
  );
}

function reportMissing(
  node: Located,
  field: Field,
  unknownKeys: Map<string, Located>,
  context: ConformContext,
) {
  const { report, id } = context;
  const missing = `${quoted(field.name)} is missing`;
  const typo = unknownKeys.get(nearMiss(field.name, unknownKeys.keys()) ?? field.name);
  context.lacksFields = true;

  if (typo) {
    const location = atKey(typo);
    unknownKeys.delete(String(typo.key));
    report.error(
      location,
      `${missing}, and ${describeField(typo)} ${describeLocation(location, location)} is probably meant for it.`,
      id,
    );
  } else {
    const location: ProblemLocation = { ...node, parent: node, key: field.name, isMissing: true };
    report.error(location, `${missing}. It must be ${describeExpected(shapeOf(field.schema))}.`, id);
  }
}

function reportUnknown(node: Located, table: FieldTable, { report, budget, id }: ConformContext): void {
  const key = String(node.key);
  budget.spend();
  if (key === '$schema') return;

  const hint = () =>
    nestingHint(key, table) ||
    didYouMean(
      key,
      [...table.values()].map((field) => field.name),
    );
  report.warning(atKey(node), () => `${quoted(key)} is not a known key, and is ignored.${hint()}`, id);
}

/** A field is often put one level too high. */
function nestingHint(key: string, table: FieldTable): string {
  const home = [...table.values()].find(({ schema }) => {
    const shape = shapeOf(schema);
    return shape.type === 'object' && shape.fields.has(foldKey(key));
  });
  return home ? ` It belongs inside ${quoted(home.name)}.` : '';
}

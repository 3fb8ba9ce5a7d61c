import {
  atKey,
  type Fields,
  fieldOf,
  foldKey,
  type Located,
  plainValueOf,
  quoted,
} from '../../formats/located.ts';
import { describeValue, expectationOf, subjectOf } from '../expectation.ts';
import { didYouMean, nearMiss } from '../near-miss.ts';
import { mention, type Spot } from '../report.ts';
import { type Field, type FieldTable, type Schema, type Shape, type ShapeOf, shapeOf } from '../shape.ts';
import type { Inspection, Written } from './inspection.ts';
import { checkMinsAndMaxes } from './min-max.ts';
import { accepts, hintFor, meaningOf } from './scalars.ts';

/**
 * The plain value that a located one stands for, spelt and ordered as in the schema, with no defaults filled in.
 * Whatever is wrong is reported where it was written, and left undefined.
 */
export function conform(node: Located, schema: Schema, inspection: Inspection): unknown {
  const shape = shapeOf(schema);
  const { value } = node;
  inspection.effort.spendOn(value);

  switch (shape.type) {
    case 'object':
      return value instanceof Map
        ? conformFields(node, value, shape.fields, inspection)
        : refuse(node, shape, inspection);
    case 'variant':
      return value instanceof Map
        ? conformVariant(node, value, shape, inspection)
        : refuse(node, shape, inspection);
    case 'record':
      return value instanceof Map ? conformRecord(value, shape, inspection) : refuse(node, shape, inspection);
    case 'list':
      return conformList(node, shape, inspection);
    case 'either':
      return conformEither(node, shape, inspection);
    case 'other':
      return plainValueOf(node);
    default:
      return conformScalar(node, shape, inspection);
  }
}

function refuse(node: Located, shape: Shape, { report, id }: Inspection): undefined {
  const expected = `${subjectOf(node)} must be ${expectationOf(shape)}`;
  report.error(node, () => `${expected}, but it is ${describeValue(node)}.${hintFor(node, shape)}`, id);
}

function conformScalar(node: Located, shape: Shape, inspection: Inspection): unknown {
  const value = meaningOf(node, shape);
  if (!accepts(shape, value)) return refuse(node, shape, inspection);

  if (shape.type !== 'text' || !shape.refersTo || !inspection.follow) return value;
  return inspection.follow(shape.refersTo, String(value), node, shape.mayBeDisabled);
}

function conformList(node: Located, shape: ShapeOf<'list'>, inspection: Inspection): unknown {
  if (!Array.isArray(node.value)) return refuse(node, shape, inspection);

  const items = node.value.map((item, index) => {
    const schema = shape.items[index] ?? shape.items.at(-1);
    return schema && conform(item, schema, inspection);
  });
  return items.length >= shape.least && items.length <= shape.most ? items : refuse(node, shape, inspection);
}

function conformEither(node: Located, shape: ShapeOf<'either'>, inspection: Inspection): unknown {
  const fits = (option: Shape) => {
    if (node.value instanceof Map) return 'fields' in option;
    return Array.isArray(node.value) ? option.type === 'list' : accepts(option, node.value);
  };

  const option = shape.options.find((schema) => fits(shapeOf(schema)));
  return option ? conform(node, option, inspection) : refuse(node, shape, inspection);
}

function conformRecord(fields: Fields, shape: ShapeOf<'record'>, inspection: Inspection): Written {
  const given = [...fields.values()].filter((field) => field.value !== null);
  return Object.fromEntries(given.map((field) => [field.key, conform(field, shape.values, inspection)]));
}

function conformVariant(node: Located, fields: Fields, shape: ShapeOf<'variant'>, inspection: Inspection) {
  const tag = fieldOf(node, shape.tag)?.value;
  const option = typeof tag === 'string' ? shape.options.get(foldKey(tag)) : undefined;
  if (option) return conform(node, option.schema, inspection);

  if (tag === undefined && inspection.isPartial) return conformFields(node, fields, shape.fields, inspection);

  // Until the tag is right, nothing can be said of the other fields.
  const tagOnly = new Map([...shape.fields].filter(([, field]) => field.name === shape.tag));
  const rest = new Map(
    [...fields].filter(([key]) => tagOnly.has(key) || (!tag && nearMiss(key, tagOnly.keys()))),
  );
  conformFields(node, rest, tagOnly, inspection);
  return undefined;
}

function conformFields(node: Located, fields: Fields, table: FieldTable, inspection: Inspection): Written {
  const written: Written = {};
  const unknownKeys = new Map<string, Located>();
  for (const [key, child] of fields) if (!table.has(key)) unknownKeys.set(String(child.key), child);

  for (const [key, field] of table) {
    const child = fields.get(key);

    if (child && !isLeftOut(child, field)) {
      written[field.name] = conform(child, field.schema, inspection);
    } else if (child?.value === false && inspection.keepsRemovals) {
      written[field.name] = false;
    } else if (shapeOf(field.schema).isRequired && !inspection.isPartial) {
      reportMissing(node, field, unknownKeys, inspection);
    }
  }

  for (const unknown of unknownKeys.values()) reportUnknown(unknown, table, inspection);
  checkMinsAndMaxes(node, written, table, inspection);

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
  inspection: Inspection,
) {
  const { report, id } = inspection;
  const missing = `${quoted(field.name)} is missing`;
  const slip = unknownKeys.get(nearMiss(field.name, unknownKeys.keys()) ?? field.name);
  inspection.lacksFields = true;

  if (slip) {
    const spot = atKey(slip);
    unknownKeys.delete(String(slip.key));
    report.error(
      spot,
      `${missing}, and ${subjectOf(slip)} on ${mention(spot, spot)} is probably meant for it.`,
      id,
    );
  } else {
    const spot: Spot = { ...node, parent: node, key: field.name, isMissing: true };
    report.error(spot, `${missing}. It must be ${expectationOf(shapeOf(field.schema))}.`, id);
  }
}

function reportUnknown(node: Located, table: FieldTable, { report, effort, id }: Inspection): void {
  const key = String(node.key);
  effort.spend();
  if (key === '$schema') return;

  const hint = () =>
    didYouMean(
      key,
      [...table.values()].map((field) => field.name),
    ) || homeOf(key, table);
  report.warning(atKey(node), () => `${quoted(key)} is not a known key, and is ignored.${hint()}`, id);
}

/** A field is often put one level too high. */
function homeOf(key: string, table: FieldTable): string {
  const home = [...table.values()].find(({ schema }) => {
    const shape = shapeOf(schema);
    return shape.type === 'object' && shape.fields.has(foldKey(key));
  });
  return home ? ` It belongs inside ${quoted(home.name)}.` : '';
}

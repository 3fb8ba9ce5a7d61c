import { hashOf } from '../../core/hash.ts';
import { fieldOf, foldKey, type Located } from '../../formats/located.ts';
import { foldId } from '../ids.ts';
import type { Kind } from '../kinds.ts';
import { nameIn } from '../merging/entry-id.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { fieldsOf, type Schema, type Shape, type ShapeOf, shapeOf } from '../shape.ts';

/** A written value, and the field of the schemas that it fills. */
export interface Slot {
  node: Located;
  shape: Shape;
  /** As in `skills.effects[](summon).monster`: the same for every entry, and every item of a list. */
  path: string;
  parent?: Slot;
}

export interface Reference extends Slot {
  to: Kind;
  /** As `entryKey` gives it. */
  target: string;
}

/** A Fluent message for an entry, with its kind and id: a first line, and the indented ones after it. */
export const ENTRY_MESSAGE = /^(\w+)-([\w-]+) *=.*(?:\r?\n[ }].*)*/gm;

/** As in `monsters/cave_rat`. */
export function entryKey(kind: Kind, id: string): string {
  return `${kind}/${foldId(id)}`;
}

/** Stands for an id in the code, which goes into every published game, also one that leaves out the id's pack. */
export function sealed(id: string): string {
  return hashOf(id);
}

export function entrySlot(kind: Kind, node: Located): Slot {
  return { node, shape: shapeOf(SCHEMAS[kind]), path: kind };
}

/** Nothing for a key that the schema lacks. */
export function childSlot(parent: Slot, node: Located): Slot | undefined {
  const [schema, step] = stepTo(parent, node) ?? [];
  if (!schema) return undefined;

  const shape = shapeFor(node, schema);
  let path = parent.path + step;

  // A behaviour tree holds behaviour trees, whose fields are the same at any depth.
  for (let above: Slot | undefined = parent; above; above = above.parent) {
    if (above.shape.core === shape.core) path = above.path;
  }
  return { node, shape, path, parent };
}

/** Every name of another entry in this value. */
export function referencesIn(slot: Slot): Reference[] {
  const { node, shape } = slot;
  if (typeof node.value === 'object') {
    const children = [...(node.value?.values() ?? [])];
    return children.flatMap((child) => childSlot(slot, child) ?? []).flatMap(referencesIn);
  }

  const to = shape.type === 'text' ? shape.refersTo : undefined;
  if (!to || to === 'sprites' || to === 'tilesets' || !nameIn(node)) return [];
  return [{ ...slot, to, target: entryKey(to, nameIn(node)) }];
}

function stepTo({ node, shape }: Slot, child: Located): [Schema | undefined, string] | undefined {
  if (shape.type === 'list') return [shape.items[Number(child.key)] ?? shape.items.at(-1), '[]'];
  if (shape.type === 'record') return [shape.values, '.*'];

  const key = foldKey(String(child.key));
  const variant = shape.type === 'variant' ? variantOf(node, shape, key) : undefined;
  const field = (shape.type === 'object' ? shape.fields : variant && fieldsOf(variant.schema))?.get(key);

  return field && [field.schema, `${variant ? `(${variant.name})` : ''}.${field.name}`];
}

/** A patch may leave out the tag. */
function variantOf(node: Located, { tag, options }: ShapeOf<'variant'>, key: string) {
  const written = fieldOf(node, tag);
  if (written) return options.get(foldKey(nameIn(written)));

  return [...options.values()].find(({ schema }) => fieldsOf(schema).has(key));
}

function shapeFor({ value }: Located, schema: Schema): Shape {
  const shape = shapeOf(schema);
  if (shape.type !== 'either') return shape;

  const fits = (option: Shape) =>
    'fields' in option === value instanceof Map && (option.type === 'list') === Array.isArray(value);
  return shape.options.map(shapeOf).find(fits) ?? shape;
}

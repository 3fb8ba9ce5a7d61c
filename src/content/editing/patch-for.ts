import { type Schema, type Shape, shapeOf } from '../shape.ts';
import { changesVariant, isObject, isSame, schemaWithin, valueAt } from './values.ts';

interface Change {
  /** What the draft says. */
  own: unknown;
  /** What holds where the draft says nothing. */
  beneath: unknown;
  /** What the shipped packs say of this very entry. Saying it again is needless, unlike repeating a parent. */
  shipped: unknown;
  /** The value as it is, and as it is to be. */
  before: unknown;
  after: unknown;
}

/** What the draft must say to turn one value into another. Where the two agree, it goes on saying what it did. */
export function patchFor(schema: Schema | undefined, change: Change): unknown {
  const { own, beneath, shipped, before, after } = change;
  if (isSame(before, after)) return own;

  const shape = schema && shapeOf(schema);
  const isAlwaysThere = shape?.type === 'object' && (shape.isRequired || shape.fallback !== undefined);
  if (after === undefined && beneath === undefined) return undefined;
  if (after === undefined && !isAlwaysThere) return removalOf(shape) ?? own;

  const fields = withTag(shape, after ?? {}, change);
  if (!isObject(fields)) return isSame(after, shipped) && isSame(after, beneath) ? undefined : after;
  if (!isObject(beneath) || (schema && changesVariant(schema, fields, beneath))) return fields;

  // An object that the draft had removed or replaced starts again from what lies beneath.
  const wasReplaced =
    own !== undefined && (!isObject(own) || (schema && changesVariant(schema, own, beneath)));
  const start = wasReplaced ? { ...change, own: {}, before: beneath } : change;

  const keys = new Set([start.own, start.before, fields].flatMap((value) => Object.keys(value ?? {})));
  const patches = [...keys].map((key) => {
    const within = Object.entries(start).map(([layer, value]) => [layer, valueAt(value, [key])]);
    return [key, patchFor(schema && schemaWithin(schema, fields, key), Object.fromEntries(within))];
  });

  const said = patches.filter(([, patch]) => patch !== undefined);
  return said.length > 0 ? Object.fromEntries(said) : undefined;
}

/** A variant keeps its tag, without which it would turn into the variant beneath. */
function withTag(shape: Shape | undefined, value: unknown, { before, beneath }: Change): unknown {
  if (shape?.type !== 'variant' || !isObject(value) || beneath === undefined) return value;

  const tag = valueAt(before, [shape.tag]);
  return tag === undefined ? value : { [shape.tag]: tag, ...value };
}

/** What a patch says to take a field away. Nothing, if the field cannot go. */
export function removalOf(shape: Shape | undefined): unknown {
  if (shape?.type === 'list' && shape.least === 0) return [];
  if (!shape || shape.isRequired) return undefined;

  return shape.type === 'number' ? shape.fallback : shape.type === 'flag' ? (shape.fallback ?? false) : false;
}

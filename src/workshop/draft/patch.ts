import {
  changesVariant,
  isObject,
  isSame,
  type Path,
  schemaWithin,
  valueAt,
  withValue,
} from '../../content/editing/values.ts';
import { type Schema, shapeOf } from '../../content/shape.ts';

export interface Layers {
  schema: Schema | undefined;
  /** What the draft says. */
  own: unknown;
  /** What holds where the draft says nothing. */
  beneath: unknown;
}

/**
 * What the draft must say for one value to change, and no more: nothing, if that is how it is anyway.
 * `undefined` gives the value back to whatever lies beneath. A list cannot be patched in part, so it is copied whole.
 */
export function patched({ schema, own, beneath }: Layers, path: Path, value: unknown): unknown {
  const [step, ...rest] = path;

  if (typeof step !== 'string') {
    const whole = withValue(own ?? beneath, path, value);
    return isSame(whole, beneath) ? undefined : whole;
  }

  const base = schema && changesVariant(schema, own, beneath) ? undefined : beneath;
  const inner = {
    schema: schema && schemaWithin(schema, own, step),
    own: valueAt(own, [step]),
    beneath: valueAt(base, [step]),
  };
  const fields = withValue(own, [step], patched(inner, rest, value));

  // An empty object can be a trait with all its defaults, and then it says something.
  const isThereAnyway = isObject(base) || (schema && shapeOf(schema).fallback !== undefined);
  return isThereAnyway && isSame(fields, {}) ? undefined : fields;
}

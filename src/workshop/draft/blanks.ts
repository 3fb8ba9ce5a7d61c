import type { Written } from '../../content/checks/conform-context.ts';
import { isObject } from '../../content/editing/values.ts';
import type { Referent } from '../../content/schemas/fields.ts';
import { fieldsOf, type Schema, shapeOf } from '../../content/shape.ts';
import { clamp } from '../../core/numbers.ts';

/** Gives any one name of the things that a field can refer to. */
export type AnyName = (to: Referent) => string | undefined;

/** The least that a schema asks for, as a start for a value that the designer has just added. */
export function blankOf(schema: Schema, anyName: AnyName): unknown {
  const shape = shapeOf(schema);
  const blank = (inner: Schema | undefined) => inner && blankOf(inner, anyName);
  if (shape.fallback !== undefined) return shape.fallback;

  switch (shape.type) {
    case 'object':
      return Object.fromEntries(requiredFields(schema).map((field) => [field.name, blank(field.schema)]));
    case 'variant':
      return blank([...shape.options.values()][0]?.schema);
    case 'either':
      return blank(shape.options[0]);
    case 'list':
      return Array.from({ length: shape.least }, (_, index) => blank(shape.items[index] ?? shape.items[0]));
    case 'number':
      return clamp(1, shape.least, shape.most);
    case 'choice':
      return shape.options[0];
    case 'flag':
      return true;
    case 'text':
      return (shape.refersTo && anyName(shape.refersTo)) ?? '';
    default:
      return {};
  }
}

/** Only those fields of an example that its schema requires. */
export function essentialsOf(example: Written, schema: Schema): Written {
  const given = requiredFields(schema).filter(({ name }) => name in example);

  return Object.fromEntries(
    given.map(({ name, schema: inner }) => {
      const value = example[name];
      const isAllOptional = isObject(value) && requiredFields(inner).length === 0;
      return [name, isObject(value) && !isAllOptional ? essentialsOf(value, inner) : value];
    }),
  );
}

function requiredFields(schema: Schema) {
  return [...fieldsOf(schema).values()].filter((field) => shapeOf(field.schema).isRequired);
}

import fc from 'fast-check';
import { shapeOf } from '../../src/content/shape.ts';

const UNSAFE_CHARACTERS = [
  '=1+1',
  "'a",
  "'Tis",
  '-5',
  '@x',
  '\ta',
  '\ra',
  'a\r\nb',
  'a\r',
  ' a ',
  'a|b',
  '[a',
  '{a',
  '"a"',
  'a, b',
  'a; b',
  '007',
  '12',
  '1,5',
  'false',
  '#REF!',
  '#SPILL!',
  'Err:502',
  '_x0041_',
  'constructor',
  '# a',
  '// a',
  '동굴 쥐',
  'id',
];
const anyText = fc
  .oneof(fc.constantFrom(...UNSAFE_CHARACTERS), fc.string({ minLength: 1, unit: 'grapheme' }))
  .filter((text) => text.trim());
export const anyName = anyText.map((text) => text.trim());

/** Any value that a schema allows, whatever fields it grows. */
export function arbitrary(schema, depth = 0) {
  const shape = shapeOf(schema);
  const inner = (child) => arbitrary(child, depth + 1);

  switch (shape.type) {
    case 'object':
      return arbitraryObject(
        [...shape.fields.values()].filter((field) => depth < 6 || shapeOf(field.schema).isRequired),
        inner,
      );
    case 'variant':
      return fc.oneof(...[...shape.options.values()].map((option) => arbitrary(option.schema, depth)));
    case 'either':
      return fc.oneof(...shape.options.map(inner));
    case 'list':
      return fc.array(inner(shape.items[0]), {
        minLength: shape.least,
        maxLength: Math.min(shape.most, Math.max(3, shape.least)),
      });
    case 'record':
      return fc.dictionary(fc.constantFrom('a', 'b'), inner(shape.values), { noNullPrototype: true });
    case 'number': {
      const range = { min: Math.max(shape.least, -1e9), max: Math.min(shape.most, 1e9) };
      return shape.isWhole
        ? fc.integer(range)
        : fc.double({ ...range, minExcluded: shape.excludesLeast, noNaN: true }).map((n) => n + 0);
    }
    case 'text':
      return shape.pattern
        ? fc.constant(/such as "(.*)"/.exec(shape.pattern)[1])
        : shape.refersTo
          ? anyName
          : anyText;
    case 'choice':
      return fc.constantFrom(...shape.options);
    default:
      return fc.boolean();
  }
}

function arbitraryObject(fields, inner) {
  const isRangeEnd = (name) => /^m(in|ax)[A-Z]|M(in|ax)$/.test(name);
  const requiredKeys = fields
    .filter(({ name, schema }) => shapeOf(schema).isRequired || isRangeEnd(name))
    .map(({ name }) => name);
  const model = Object.fromEntries(fields.map(({ name, schema }) => [name, inner(schema)]));

  return fc.record(model, { requiredKeys, noNullPrototype: true }).map((object) => {
    for (const min of Object.keys(object)) {
      const max = min.replace(/^min/, 'max').replace(/Min$/, 'Max');
      if (object[min] > object[max]) [object[min], object[max]] = [object[max], object[min]];
    }
    return object;
  });
}

import { SCHEMAS } from '../../src/content/schemas/index.ts';
import { manifestSchema } from '../../src/content/schemas/pack.ts';
import { shapeOf } from '../../src/content/shape.ts';

function partsOf(shape) {
  if (shape.type === 'variant') return [...shape.options.values()].map(({ schema }) => schema);
  if (shape.type === 'object') return [...shape.fields.values()].map(({ schema }) => schema);
  if (shape.type === 'either') return shape.options;
  return shape.items ?? (shape.values ? [shape.values] : []);
}

const schemas = new Set([...Object.values(SCHEMAS), manifestSchema]);
for (const schema of schemas) for (const part of partsOf(shapeOf(schema))) schemas.add(part);

/** The shape of every entry, field and item that a pack can hold. */
export const ALL_SHAPES = [...schemas].map(shapeOf);

import { KINDS } from '../../src/content/kinds.ts';
import { manifestSchema, writtenSchemaOf } from '../../src/content/schemas/pack.ts';
import { shapeOf } from '../../src/content/shape.ts';

function namesIn(schema, path, within): string[] {
  const shape = shapeOf(schema);
  // A behaviour tree holds behaviour trees.
  if (within.includes(shape.core)) return [];

  const under = (inner, step = '') => namesIn(inner, path + step, [...within, shape.core]);

  switch (shape.type) {
    case 'object':
      return [...shape.fields.values()].flatMap(({ name, schema }) => under(schema, `.${name}`));
    case 'variant':
      return [...shape.options.values()].flatMap(({ name, schema }) => under(schema, `(${name})`));
    case 'either':
      return shape.options.flatMap((option) => under(option));
    case 'list':
      return shape.items.flatMap((item) => under(item, '[]'));
    case 'choice':
      return shape.options.map((option) => `${path} = ${option}`);
    default:
      return [`${path}: ${shape.type}`];
  }
}

/** A line for every field and choice that a pack can use, such as `monsters.stats.maxHealth: number`. */
export function packFields(): string[] {
  const ofEntries = KINDS.flatMap((kind) => namesIn(writtenSchemaOf(kind), kind, []));
  return [...new Set([...namesIn(manifestSchema, 'pack', []), ...ofEntries])];
}

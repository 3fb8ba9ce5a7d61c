import { expect, it } from 'vitest';
import { english } from '../../../test/support/wording.ts';
import { monsterSchema } from '../../content/schemas/monsters.ts';
import { traitsSchema } from '../../content/schemas/traits.ts';
import { eventSchema } from '../../game/events.ts';

const fieldOf = (type, field) =>
  eventSchema.def.options.find(({ shape }) => shape?.type.def.values[0] === type).shape[field];
const without = (names, ...left) => names.filter((name) => !left.includes(name));
const elementOf = (schema) => schema.def.element ?? elementOf(schema.def.innerType ?? schema.def.in);

const causes = fieldOf('damaged', 'cause').def.options[0].shape.kind.options;

// Their messages' ids are put together at run time, so no compiler or search finds one that is missing.
it.each([
  ['trait-', Object.keys(traitsSchema.shape)],
  ['answer-', elementOf(monsterSchema.shape.defeats).options],
  ['refused-', without(fieldOf('refused', 'why').options, 'wall')],
  ['log-unharmed-', fieldOf('unharmed', 'why').options],
  ['log-cause-', without(causes, 'poison', 'burn')],
  ['ending-by.', without(causes, 'strike', 'blow')],
])('has a message %s for each name in the schemas', (prefix, names) => {
  expect(names.length).toBeGreaterThan(3);
  expect(names.filter((name) => !english.find(prefix + name))).toEqual([]);
});

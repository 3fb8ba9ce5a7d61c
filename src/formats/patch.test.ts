import fc from 'fast-check';
import { expect, it } from 'vitest';
import { patchBetween, patched } from './patch.ts';

const key = fc.constantFrom('a', 'b', 'c');
const number = fc.oneof(fc.integer(), fc.maxSafeInteger(), fc.constantFrom(0, 1, 0.5, -2.25, 1e300));
const { record } = fc.letrec((tie) => ({
  record: fc.dictionary(key, tie('value'), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    number,
    key,
    fc.boolean(),
    fc.array(number, { maxLength: 2 }),
    tie('record'),
  ),
}));

it('turns any record into any other, by way of JSON', () => {
  fc.assert(
    fc.property(record, record, (before, after) => {
      const patch = JSON.parse(JSON.stringify(patchBetween(before, after) ?? {}));
      expect(patched(before, patch)).toEqual(after);
      expect(patchBetween(after, structuredClone(after))).toBeUndefined();
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('gives whole numbers as differences, and null for what has gone', () => {
  const before = { hero: { x: 3, y: 4, health: 9.5 }, foe: { x: 1 } };
  const after = { hero: { x: 4, y: 4, health: 7 } };

  expect(patchBetween(before, after)).toEqual({ hero: { x: 1, health: 7 }, foe: null });
});

import { expect, it } from 'vitest';
import { digest, hashOf } from './hash.ts';

it('never changes, since seeds and replays depend on it', () => {
  expect([digest('abc'), hashOf({ floor: 1 })]).toMatchInlineSnapshot(`
    [
      [
        306181964,
        -1383044721,
        -601975101,
        -230616705,
      ],
      "6a0d1a494217a78d",
    ]
  `);
});

it('ignores the order of keys at any depth, but not that of a list', () => {
  expect(hashOf({ a: 1, b: [{ c: 2, d: null }] })).toBe(hashOf({ b: [{ d: null, c: 2 }], a: 1 }));
  expect(hashOf([1, 2])).not.toBe(hashOf([2, 1]));
  expect(hashOf({ a: 1 })).not.toBe(hashOf({ a: '1' }));
});

it('gives near values different hashes, each of sixteen hex digits', () => {
  const hashes = Array.from({ length: 20_000 }, (_, tick) => hashOf({ tick, hero: { x: 1, y: 1 } }));

  expect(new Set(hashes).size).toBe(hashes.length);
  expect(hashes.filter((hash) => !/^[0-9a-f]{16}$/.test(hash))).toEqual([]);
});

import { describe, expect, it } from 'vitest';
import { normaliseSeed, Random, randomState } from './random.ts';

const draws = (count, draw) => Array.from({ length: count }, draw);
const firstDraws = (random) => draws(8, () => random.fraction());

/** Draws 10,000 times, and expects each outcome about its share of them. */
function expectShares(draw, shares: Record<string, number>) {
  const outcomes = draws(10_000, draw).map(String);

  expect(new Set(outcomes)).toEqual(new Set(Object.keys(shares)));
  for (const [outcome, share] of Object.entries(shares)) {
    const seen = outcomes.filter((other) => other === outcome).length / outcomes.length;
    expect(Math.abs(seen - share), outcome).toBeLessThan(0.02);
  }
}

describe('streams', () => {
  it('repeat for one seed and name, and differ for any other', () => {
    const layout = firstDraws(Random.stream('abc', 'layout'));

    expect(firstDraws(Random.stream('abc', 'layout'))).toEqual(layout);
    expect(firstDraws(Random.stream('abd', 'layout'))).not.toEqual(layout);
    expect(firstDraws(Random.stream('abc', 'loot'))).not.toEqual(layout);
  });

  it('begin anywhere, even for seeds that count up', () => {
    expectShares((_, seed) => Random.stream(seed, 'layout').below(4), { 0: 0.25, 1: 0.25, 2: 0.25, 3: 0.25 });
  });

  it('go on from a saved state as if nothing had happened', () => {
    const state = randomState('abc', 'combat');
    const before = firstDraws(Random.over(state));
    const after = firstDraws(Random.over(JSON.parse(JSON.stringify(state))));
    const unbroken = Random.stream('abc', 'combat');

    expect([before, after]).toEqual([firstDraws(unbroken), firstDraws(unbroken)]);
  });

  it('read a seed as trimmed, composed text', () => {
    expect([12345, ' abc\n', 'e\u0301'].map(normaliseSeed)).toEqual(['12345', 'abc', '\u00e9']);
  });
});

describe('draws', () => {
  const fresh = () => Random.stream('abc', 'draws');

  it('include both ends of a range', () => {
    const random = fresh();
    expectShares(() => random.between(-1, 1), { '-1': 1 / 3, 0: 1 / 3, 1: 1 / 3 });
  });

  it('follow a probability', () => {
    const random = fresh();
    expectShares(() => random.chance(0.2), { true: 0.2, false: 0.8 });
    expectShares(() => random.chance(0), { false: 1 });
    expectShares(() => random.chance(1), { true: 1 });
  });

  it('pick evenly, or by weight', () => {
    const random = fresh();
    const options = [{ weight: 0 }, { weight: 1 }, { weight: 3 }];

    expectShares(() => random.pick(['a', 'b']), { a: 0.5, b: 0.5 });
    expectShares(() => random.pickWeighted(options).weight, { 1: 0.25, 3: 0.75 });
    expect([random.pick([]), random.pickWeighted([{ weight: 0 }])]).toEqual([undefined, undefined]);
  });

  it('shuffle into every order alike, leaving the list as it was', () => {
    const random = fresh();
    const letters = Object.freeze(['a', 'b', 'c']);
    const orders = ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'].map((order) => [order, 1 / 6]);

    expectShares(() => random.shuffled(letters).join(''), Object.fromEntries(orders));
  });
});

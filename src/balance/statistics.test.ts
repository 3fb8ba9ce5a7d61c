import { describe, expect, it } from 'vitest';
import { contentWith } from '../../test/support/content.ts';
import { plansOf } from './batch.ts';
import { reportOf } from './report.ts';
import { median, rateOf, summarise } from './statistics.ts';
import { Tally } from './tally.ts';

const goblin = { kind: 'monster', id: 'goblin_scout' };
const boon = { kind: 'relic', id: 'prism' };

function run(outcome, floorSeconds, rest = {}) {
  const floors = floorSeconds.map((seconds) => ({ ticks: seconds * 60, encounters: seconds / 10 }));
  const ticks = floors.reduce((sum, floor) => sum + floor.ticks, 0);
  return {
    outcome,
    floor: floors.length,
    floors,
    ticks,
    killer: null,
    damage: [],
    boons: [],
    counts: new Tally().counts,
    ...rest,
  };
}

const RESULTS = [
  run('cleared', [40, 60], { boons: [boon], damage: [{ ...goblin, amount: 5 }] }),
  run('died', [80, 1], {
    boons: [boon],
    killer: goblin,
    damage: [
      { ...goblin, amount: 90 },
      { kind: 'spark', amount: 10 },
    ],
  }),
  run('stuck', [600]),
];

describe('statistics', () => {
  it("gives Wilson's interval", () => {
    expect(rateOf(50, 100)).toMatchObject({
      low: expect.closeTo(0.4038, 4),
      high: expect.closeTo(0.5962, 4),
    });
    expect(rateOf(0, 10)).toMatchObject({ low: expect.closeTo(0, 9), high: expect.closeTo(0.2775, 4) });
    expect(rateOf(0, 0)).toMatchObject({ share: 0, low: 0, high: 1 });
  });

  it('finds medians', () => {
    expect([median([]), median([10, 2, 9]), median([1, 2, 4, 100])]).toEqual([0, 9, 3]);
  });

  it('sums runs up, timing only the floors that were finished', () => {
    expect(summarise(RESULTS)).toMatchObject({
      winRate: { wins: 1, runs: 3 },
      died: 1,
      stuck: 1,
      gameSeconds: 781,
      medianFloorSeconds: 60,
      medianFloorEncounters: 6,
      floors: [
        { floor: 1, reached: 3, deaths: 0, medianSeconds: 60 },
        { floor: 2, reached: 2, deaths: 1, medianSeconds: 60 },
      ],
      killers: [{ ...goblin, amount: 1 }],
      damage: [
        { ...goblin, amount: 95 },
        { kind: 'spark', amount: 10 },
      ],
      boons: [{ ...boon, wins: 1, runs: 2 }],
    });
  });
});

it.each([1, 3, 7, 12])('deals ten runs into %i shards that add up to the whole', (of) => {
  const batch = { dungeon: 'any', bot: 'careful', seed: ' abc ', runs: 10 };
  const shards = Array.from({ length: of }, (_, index) =>
    plansOf({ ...batch, shard: { number: index + 1, of } }),
  );

  expect(shards.flat().map(({ seed }) => seed)).toEqual(
    Array.from({ length: 10 }, (_, index) => `abc/${index}`),
  );
});

describe('the report', async () => {
  const markup = '<i a="">&';
  const content = await contentWith({
    'monsters.json': [{ id: 'goblin_scout', displayName: markup }],
    'dungeons.json': [{ id: 'classic_maze', name: markup }],
    'relics.json': [{ id: 'prism', name: markup }],
  });
  const batch = { dungeon: 'classic_maze', bot: 'careful', seed: markup, runs: 3 };

  it('shows every name as text, and needs no other file', () => {
    const report = reportOf(content, batch, RESULTS);

    expect(report.match(/<svg/g)).toHaveLength(7);
    expect(report).toContain('&lt;i a=&quot;&quot;&gt;&amp;');
    expect(report).not.toMatch(/<i |<script|src=|href=|url\(/);
  });

  it('can be made of an empty shard', () => {
    const report = reportOf(content, batch, []);

    expect(report).toContain('None in these runs.');
    expect(report).not.toMatch(/NaN|Infinity|undefined/);
  });
});

import { describe, expect, it } from 'vitest';
import { ALONE, BEND, content, holding, PAIR, pp, shut, vault } from '../../../test/support/relic-scenes.ts';
import { landSkill } from '../combat/skills.ts';

describe('a strong pair gains more than its two relics do apart', () => {
  const PAIRS = [
    [
      'ambush: each kill sets up the next ambush, which refunds PP',
      ['moth_cloak', 'thiefs_wick'],
      (set) => {
        const hero = { skills: [{ id: 'spark', pp: 0 }], ...shut() };
        return pp(set('#@abc#', { a: 'gnat', b: 'gnat', c: 'gnat', hero }).walk('east', 5));
      },
    ],
    [
      'lines: round the bend, and stronger for each enemy passed',
      ['bent_mirror', 'prism'],
      (set) => set(BEND).use('water_gun').lost('c'),
    ],
    [
      'mobility: a vault stuns, and a stunned enemy is ambushed',
      ['iron_heel', 'cold_needle'],
      (set) => set(ALONE).do(vault).strike('west').lost('a'),
    ],
    [
      'status: a strike poisons, and the poison outlives its bearer',
      ['adder_fang', 'plague_jar'],
      (set) =>
        set(PAIR, { hero: { attack: 80, ...shut() } })
          .strike()
          .strike()
          .wait(5)
          .lost('b'),
    ],
  ];

  it.each(PAIRS)('%s', (_, [one, other], play) => {
    const gain = (...relics) => play(holding(...relics)) - play(holding());

    expect(gain(one, other)).toBeGreaterThan(gain(one) + gain(other));
  });
});

it('an attack misses whoever is thrown clear by what its first hit sets off', () => {
  const picture = '########\n#..a...#\n#.@.b..#\n#..c...#\n########';
  const scene = holding('flash_powder', 'bent_mirror')(picture, {
    heroClass: 'bell_warden',
    a: 'gnat',
    c: 'boxer',
  });
  const { a, b, c } = scene.enemies;
  landSkill(
    scene.game,
    c,
    content.skills.get('clamp'),
    [a, b].map(({ x, y }) => ({ x, y })),
  );

  expect([a.health, b.x, b.health]).toEqual([0, 6, b.maxHealth]);
});

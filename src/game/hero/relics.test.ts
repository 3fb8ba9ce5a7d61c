import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { stage, stageContent } from '../../../test/support/stage.ts';

const content = await stageContent({
  'monsters.json': [
    { id: 'gnat', extends: 'dummy', stats: { maxHealth: 5 } },
    { id: 'boxer', extends: 'dummy', stats: { attackRange: 1, attackCooldown: 60 } },
    { id: 'gunner', extends: 'dummy', skills: ['starlight'], stats: { skillCooldown: 60 } },
  ],
  'skills.json': [{ id: 'water_gun', accuracy: 100 }],
  'relics.json': [
    {
      id: 'ouroboros',
      name: 'Ouroboros',
      description: 'Sets itself off.',
      sprite: 'chest',
      hooks: [{ on: 'lineHit', effects: [{ effect: 'skill', skill: 'water_gun' }] }],
    },
  ],
});

const PAIR = `
  ##########
  #.@ab....#
  ##.#######
  ##########`;
const ALONE = PAIR.replace('b', '.');
const BEND = `
  #####
  #@a.#
  ###b#
  ###c#
  #####`;

const unaware = { alert: false, facing: 'east' };
const vault = { type: 'vault', direction: 'east' };
const ailing = (name) => [{ name, endsAt: 600, strength: 1 }];
const pp = (scene) => scene.hero.skills[0].pp;
const lost = (scene) => Object.keys(scene.enemies).map((letter) => scene.lost(letter));

function afflict(scene, name) {
  scene.enemies.a.statuses = ailing(name);
  return scene;
}

/** For each relic: a scenario, and what it gives without the relic and with it. */
const SCENARIOS = {
  thiefs_wick: [
    (set) => pp(set(ALONE, { a: unaware, hero: { skills: [{ id: 'spark', pp: 0 }] } }).strike()),
    0,
    2,
  ],
  felt_slippers: [(set) => set(ALONE, { hero: { shuttered: true } }).walk('west').run.tick, 20, 15],
  velvet_glove: [
    (set) => {
      const scene = set(PAIR, {
        a: { ...unaware, monster: 'gnat' },
        b: unaware,
        hero: { health: 50 },
      }).strike();
      return [scene.enemies.b.mind.awareness, scene.hero.health];
    },
    ['searching', 50],
    ['unaware', 54],
  ],
  moth_cloak: [(set) => set(PAIR, { a: 'gnat' }).strike().walk('east').strike().lost('b'), 10, 30],
  bent_mirror: [(set) => set(BEND).use('water_gun').hurt(), ['a'], ['a', 'b', 'c']],
  burning_glass: [(set) => set(ALONE).use('water_gun').wait(4).lost('a'), 18, 24],
  prism: [(set) => lost(set(PAIR).use('water_gun')), [18, 18], [18, 27]],
  ram_horn: [(set) => set(ALONE).use('water_gun').row(), '#.@a.....#', '#.@..a...#'],
  iron_heel: [(set) => set(ALONE).do(vault).statuses('a'), [], ['stun']],
  hare_foot: [
    (set) => {
      const scene = set(ALONE, { a: 'gnat' }).do(vault);
      return [scene.hero.readyAt.vault, scene.strike('west').hero.readyAt.vault <= scene.run.tick];
    },
    [150, false],
    [75, true],
  ],
  ghost_rope: [(set) => set('#@#.^.#').do(vault).walk('east', 2).hero.x, 1, 5],
  dancers_bell: [
    (set) => {
      const scene = set(ALONE, { a: 'gunner' }).tick().walk('south').wait(1);
      return [scene.hero.shield, scene.statuses('@')];
    },
    [0, []],
    [5, ['might']],
  ],
  millstone: [(set) => set('#@a.#').use('breaker').lost('a'), 16, 24],
  cold_needle: [(set) => afflict(set(ALONE), 'stun').strike().strike().lost('a'), 20, 40],
  adder_fang: [(set) => set(ALONE).strike().wait(5).lost('a'), 10, 18],
  plague_jar: [
    (set) =>
      afflict(set(PAIR, { a: 'gnat' }), 'poison')
        .strike()
        .statuses('b'),
    [],
    ['poison'],
  ],
  leech_charm: [
    (set) => afflict(set(ALONE, { a: 'gnat', hero: { health: 50 } }), 'burn').strike().hero.health,
    50,
    56,
  ],
  powder_keg: [
    (set) =>
      afflict(set(PAIR, { a: 'gnat' }), 'burn')
        .strike()
        .lost('b'),
    0,
    15,
  ],
  storm_thorn: [(set) => set(ALONE, { a: 'boxer' }).wait(1).statuses('a'), [], ['paralysis']],
  last_ember: [(set) => set(ALONE, { a: 'boxer', hero: { health: 1 } }).wait(1).hero.health, 0, 34],
};

const holding =
  (...relics) =>
  (picture, options = {}) =>
    stage(picture, { content, relics, ...options });

describe('each relic', () => {
  it.each(shipped.relics.all.map(({ id }) => id))('%s', (relic) => {
    const [play, without, withIt] = SCENARIOS[relic];

    expect(play(holding())).toEqual(without);
    expect(play(holding(relic))).toEqual(withIt);
  });

  it('ghost_rope leaves the traps that it walks over armed', () => {
    const scene = holding('ghost_rope')('#@^.#').walk('east', 2);

    expect([scene.lost('@'), scene.seen.things]).toMatchObject([0, [{ kind: 'trap' }]]);
  });

  it("adder_fang's poison bites each second, however often it is renewed", () => {
    const scene = holding('adder_fang')(ALONE);
    for (let strike = 0; strike < 8; strike++) scene.strike();

    expect(scene.all('damaged').filter(({ cause }) => cause.kind === 'poison')).toHaveLength(3);
  });

  it('last_ember works once', () => {
    const scene = holding('last_ember')(ALONE, { a: 'boxer', hero: { health: 1, revived: true } });

    expect(scene.wait(1).run.outcome).toBe('died');
  });

  it('never sets itself off', () => {
    expect(holding('ouroboros')(ALONE).use('water_gun').lost('a')).toBe(36);
  });
});

describe('a strong pair gains more than its two relics do apart', () => {
  const PAIRS = [
    [
      'ambush: each kill sets up the next ambush, which refunds PP',
      ['moth_cloak', 'thiefs_wick'],
      (set) => {
        const hero = { skills: [{ id: 'spark', pp: 0 }] };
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
        set(PAIR, { hero: { attack: 80 } })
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

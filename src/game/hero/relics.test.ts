import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import {
  ALONE,
  BEND,
  flash,
  holding,
  PAIR,
  pp,
  shut,
  shutter,
  vault,
} from '../../../test/support/relic-scenes.ts';
import { gainRelic } from './boons.ts';

const CROWD = `
  ########
  #.@a.b.#
  #......#
  #.....c#
  ########`;

const shove = { type: 'shove', direction: 'east' };
/** Steps out of the blow of `a`, and waits for it to miss. */
function sidestep(set, picture, options = {}) {
  const scene = set(picture, { a: 'boxer', ...options });
  scene.until(() => scene.enemies.a.windUp).walk('south');
  return scene.until(() => scene.all('unharmed').length > 0);
}

const unaware = { alert: false, facing: 'east' };
const ailing = (name) => [{ name, endsAt: 600, strength: 1 }];
const lost = (scene) => Object.keys(scene.enemies).map((letter) => scene.lost(letter));

function afflict(scene, name) {
  scene.enemies.a.statuses = ailing(name);
  return scene;
}

/** For each relic: a scenario, and what it gives without the relic and with it. */
const SCENARIOS = {
  thiefs_wick: [
    (set) => {
      const hero = { skills: [{ id: 'spark', pp: 0 }], shuttered: true, readyAt: { flash: 600 } };
      const scene = set(ALONE, { a: unaware, hero }).strike();
      return [pp(scene), scene.do(shutter).all('flashed').length];
    },
    [0, 0],
    [2, 1],
  ],
  felt_slippers: [
    (set) => [
      set(ALONE, { hero: shut() }).walk('west').run.tick,
      sidestep(set, ALONE, { hero: shut() }).statuses('a'),
    ],
    [20, []],
    [15, ['reeling']],
  ],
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
  moth_cloak: [
    (set) =>
      [{}, shut()].map((hero) => set(PAIR, { a: 'gnat', hero }).strike().walk('east').strike().lost('b')),
    [10, 10],
    [10, 30],
  ],
  bent_mirror: [
    (set) => [set(BEND).use('water_gun').hurt(), flash(set, ALONE, { a: unaware }).statuses('a')],
    [['a'], []],
    [['a', 'b', 'c'], ['dazzled']],
  ],
  burning_glass: [
    (set) => [set(ALONE).use('water_gun').statuses('a'), flash(set).statuses('a')],
    [[], ['dazzled']],
    [['burn'], ['dazzled', 'burn']],
  ],
  prism: [
    (set) => [lost(set(PAIR).use('water_gun')), flash(set, '#a.@.b#').hurt()],
    [[18, 18], []],
    [
      [18, 27],
      ['a', 'b'],
    ],
  ],
  ram_horn: [
    (set) => [
      set(ALONE).use('water_gun').row(),
      sidestep(set, ALONE, { hero: { readyAt: { shove: 600 } } }).hero.readyAt.shove < 600,
    ],
    ['#.@a.....#', false],
    ['#.@..a...#', true],
  ],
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
  adder_fang: [
    (set) => [{}, shut()].map((hero) => set(ALONE, { hero }).strike().statuses('a')),
    [[], []],
    [[], ['poison']],
  ],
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
    53,
  ],
  powder_keg: [
    (set) =>
      afflict(set(PAIR, { a: 'gnat' }), 'burn')
        .strike()
        .lost('b'),
    0,
    15,
  ],
  storm_thorn: [
    (set) => {
      const scene = set(ALONE, { a: 'boxer' }).wait(1);
      return [scene.hurt(), scene.statuses('a')];
    },
    [[], []],
    [['a'], ['paralysis']],
  ],
  last_ember: [(set) => set(ALONE, { a: 'boxer', hero: { health: 1 } }).wait(1).hero.health, 0, 34],
  night_veil: [(set) => set(ALONE).do(shutter).strike().lost('a'), 10, 30],
  bottled_wisp: [(set) => flash(set, CROWD).wait(4).hurt().includes('a'), false, true],
  sun_shard: [(set) => flash(set).wait(1.2).strike().lost('a'), 10, 20],
  flash_powder: [
    (set) => [{}, shut()].map((hero) => set(PAIR, { a: 'gnat', hero }).strike().statuses('b')),
    [[], []],
    [['dazzled'], []],
  ],
  tin_halo: [
    (set) => [flash(set).hero.shield, flash(set, ALONE, { a: unaware }).hero.shield],
    [0, 0],
    [10, 0],
  ],
  hot_poker: [
    (set) => [{}, shut()].map((hero) => set(ALONE, { hero }).strike().statuses('a')),
    [[], []],
    [['burn'], []],
  ],
  cinder_boots: [
    (set) => [
      set(ALONE).do(vault).run.floor.layers.cover[12],
      set(ALONE).do(shove).run.floor.layers.cover[15],
    ],
    ['', ''],
    ['fire', 'fire'],
  ],
  copper_coil: [(set) => sidestep(set, CROWD).hurt(), [], ['a', 'b', 'c']],
  leyden_jar: [(set) => set(CROWD).strike().strike().all('damaged').length, 2, 5],
  thunder_clogs: [
    (set) => {
      const scene = set(CROWD).do(vault);
      return [scene.hurt(), scene.statuses('b')];
    },
    [[], []],
    [['a', 'b'], ['paralysis']],
  ],
  giants_gauntlet: [
    (set) => [set(ALONE).do(shove).hurt(), set(ALONE, { a: 'geodude' }).do(shove).all('refused').length],
    [[], 1],
    [['a'], 0],
  ],
  war_drum: [
    (set) => {
      const scene = set('#####\n#@a.#\n#..b#\n#####', { hero: { health: 50 } }).do(shove);
      return [scene.hurt(), scene.statuses('b'), scene.hero.health];
    },
    [[], [], 50],
    [['b'], ['stun'], 54],
  ],
  eclipse: [
    (set) => [{}, shut()].map((hero) => sidestep(set, ALONE, { hero }).statuses('@')),
    [[], []],
    [[], ['hidden']],
  ],
  high_noon: [
    (set) => [{}, shut()].map((hero) => sidestep(set, ALONE, { hero }).all('flashed').length),
    [0, 0],
    [1, 0],
  ],
  salamander: [
    (set) => [
      set('#@F.#', { tiles: { F: 'fire' } })
        .walk('east')
        .wait(1)
        .lost('@') > 0,
      afflict(set(PAIR), 'burn').strike().statuses('b'),
    ],
    [true, []],
    [false, ['burn']],
  ],
  tempest: [
    (set) => {
      const scene = set(CROWD, { a: 'gnat' }).strike();
      return [scene.hurt(), scene.statuses('@')];
    },
    [['a'], []],
    [['a', 'b', 'c'], ['haste']],
  ],
  landslide: [
    (set) => [set(ALONE).strike().walk('east', 2).strike().row(), set(ALONE).do(shove).hero.shield],
    ['#.@a.....#', 0],
    ['#...@a...#', 15],
  ],
};

const lanterns = shipped.heroes.all.map(({ lantern }) => lantern);

describe('each relic', () => {
  it.each(shipped.relics.all.map(({ id }) => id).filter((id) => !lanterns.includes(id)))('%s', (relic) => {
    const [play, without, withIt] = SCENARIOS[relic];

    expect(play(holding())).toEqual(without);
    expect(play(holding(relic))).toEqual(withIt);
  });

  it('ghost_rope leaves the traps that it walks over armed', () => {
    const scene = holding('ghost_rope')('#@^.#').walk('east', 2);

    expect([scene.lost('@'), scene.seen.things]).toMatchObject([0, [{ kind: 'trap' }]]);
  });

  it("adder_fang's poison bites each second, however often it is renewed", () => {
    const scene = holding('adder_fang')(ALONE, { hero: shut() });
    for (let strike = 0; strike < 8; strike++) scene.strike();

    expect(scene.all('damaged').filter(({ cause }) => cause.kind === 'poison')).toHaveLength(3);
  });

  it('hare_foot vaults bare floor', () => {
    expect([holding(), holding('hare_foot')].map((set) => set('#@..#').do(vault).hero.x)).toEqual([1, 3]);
  });

  it('night_veil rests before it works again', () => {
    const scene = holding('night_veil')(ALONE).do(shutter).do(shutter).wait(3).do(shutter);

    expect(scene.statuses('@')).toEqual([]);
    expect(scene.do(shutter).wait(9).do(shutter).statuses('@')).toEqual(['hidden']);
  });

  it("bottled_wisp's wisp comes when it is taken and on each floor, and the hero's skills spare it", () => {
    const scene = holding()('#####\n#@.>#\n#####');
    gainRelic(scene.game, 'bottled_wisp');
    scene.use('flare');
    expect(scene.run.floor.allies).toMatchObject([{ health: scene.run.floor.allies[0].maxHealth }]);

    scene.walk('east', 2).do({ type: 'descend' }).do({ type: 'choose', option: 3 });
    expect(scene.run.floor).toMatchObject({ number: 2, allies: [{ monster: 'lantern_wisp' }] });
  });

  it("bottled_wisp's wisp is no bar to a vault", () => {
    const scene = holding()('#@..#');
    gainRelic(scene.game, 'bottled_wisp');

    expect(scene.do(vault).hero.x).toBe(3);
  });

  it("leyden_jar's lightning is its own doing, and no hit of the hero's", () => {
    const causes = holding('leyden_jar')(ALONE)
      .strike()
      .all('damaged')
      .map(({ cause }) => cause);

    expect(causes).toEqual([{ kind: 'strike' }, { kind: 'relic', id: 'leyden_jar' }]);
  });

  it('last_ember works once', () => {
    const scene = holding('last_ember')(ALONE, { a: 'boxer', hero: { health: 1, revived: true } });

    expect(scene.wait(1).run.outcome).toBe('died');
  });

  it('never sets itself off', () => {
    expect(holding('ouroboros')(ALONE).use('water_gun').lost('a')).toBe(36);
  });
});

// Each shipped monster's one rule.
import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { stage, stageContent } from '../../../test/support/stage.ts';

const sure = (id) => ({ id, accuracy: 100 });
const content = await stageContent({
  'skills.json': ['string_shot', 'gust', 'water_gun', 'thunder_shock'].map(sure),
});

const hardy = { health: 900, maxHealth: 900 };
const shut = { ...hardy, shuttered: true };
const shove = { type: 'shove', direction: 'east' };
const shutter = { type: 'shutter' };

function set(rows, a, options = {}) {
  const inner = rows.split('/');
  const wall = '#'.repeat(inner[0].length);
  return stage([wall, ...inner, wall].join('\n'), { content, hero: hardy, a, ...options });
}

const untilLanded = (scene, skill) =>
  scene.until(() => scene.all('skillLanded').some((event) => event.skill === skill));
const refusals = (scene) => scene.all('refused').map(({ why }) => why);
const idle = (monster, facing = 'west') => ({ monster, alert: false, facing });

const RULES = {
  caterpie() {
    expect(untilLanded(set('#@.a#', 'caterpie'), 'string_shot').covers()).toBe('web,web');
  },
  pidgey() {
    expect(refusals(set('#@a.#', 'pidgey').do({ type: 'vault' }))).toEqual(['tooHigh']);
    expect(untilLanded(set('#.@.a#', 'pidgey'), 'gust').all('crashed')).toMatchObject([{ who: { id: 0 } }]);
  },
  zubat() {
    expect(set('#@.a#', idle('zubat')).wait(2).enemies.a.mind.awareness).toBe('unaware');
    expect(set('#@....a#', idle('zubat', 'east')).walk('east').wait(0.5).enemies.a.mind.awareness).toBe(
      'alert',
    );
    expect(set('#@a#', 'zubat', { hero: shut }).do(shutter).statuses('a')).toEqual([]);
  },
  shellos() {
    expect(untilLanded(set('#@!.a#', 'shellos'), 'water_gun').covers()).toBe('puddle,lamp,puddle');
  },
  corsola() {
    const scene = untilLanded(set('#@.b.a#', 'corsola'), 'water_gun');
    const flanked = set('#@.a#', { monster: 'corsola', facing: 'east' });

    expect([scene.row(), scene.hurt(), scene.lost('@') > 0]).toEqual(['#@.b.a#', [], true]);
    expect(flanked.until(() => flanked.seen.marks.length > 0).run.tick).toBeGreaterThan(72);
  },
  geodude() {
    const scene = untilLanded(set('#....@...a#', 'geodude'), 'boulder_roll');

    expect([scene.enemies.a.x, scene.statuses('a')]).toEqual([1, ['stun']]);
    expect(refusals(set('#@a..#', 'geodude').do(shove))).toEqual(['tooHeavy']);
  },
  voltorb() {
    const scene = set('#@a..b#', 'voltorb').do(shove).wait(1.5);

    expect(scene.all('died')).toMatchObject([{ who: { monster: 'voltorb' } }]);
    expect([scene.lost('b'), scene.lost('@')]).toEqual([24, 0]);
  },
  magnemite() {
    expect(untilLanded(set('#@...a#', 'magnemite'), 'thunder_shock').row()).toBe('#...@a#');
  },
  pikachu() {
    const scene = untilLanded(set('#..@a#', 'pikachu'), 'quick_attack').tick();

    expect([scene.row(), scene.enemies.a.facing, scene.seen.marks.length]).toEqual(['#.a@.#', 'east', 1]);
  },
  goblin_scout() {
    const scene = set('#@.a.............b#', 'goblin_scout', { b: idle('dummy', 'east'), hero: shut });

    expect(scene.tick().seen.enemies[0].lit).toBe(true);
    expect(scene.wait(4).enemies.b.mind.awareness).toBe('alert');
  },
  skeleton_warrior() {
    const felled = () => {
      const scene = set('#@a#', 'skeleton_warrior');
      return scene.until(() => scene.strike().run.floor.enemies.length === 0);
    };

    expect(set('#@.a#', 'skeleton_warrior').tick().seen.marks[0].cells).toHaveLength(2);
    expect(felled().wait(5).run.floor.enemies).toMatchObject([
      { monster: 'skeleton_warrior', rewards: false },
    ]);
    expect(felled().walk('east').wait(5).run.floor.enemies).toEqual([]);
  },
  skeleton_archer() {
    expect(untilLanded(set('#@.a...#', 'skeleton_archer'), 'bone_arrow').row()).toBe('#@...a.#');
  },
  shield_knight() {
    const scene = set('#@a.#', 'shield_knight').strike();

    expect(scene.all('unharmed')).toMatchObject([{ why: 'blocked' }]);
    expect(scene.do({ type: 'vault' }).strike('west').lost('a')).toBeGreaterThan(0);
  },
  necromancer() {
    expect(untilLanded(set('#@....a..#', 'necromancer'), 'raise_wisp').run.floor.enemies).toHaveLength(2);
  },
  splitter() {
    expect(set('#@a..#', 'splitter').strike().strike().run.floor.enemies).toHaveLength(2);
  },
  crypt_troll() {
    const scene = untilLanded(set('#@ab#/#####', 'crypt_troll'), 'club_sweep');

    expect([scene.hurt(), scene.row(2)]).toEqual([['b'], '##.##']);
  },
  wisp() {
    const scene = set('#@a#', 'wisp', { hero: shut });

    expect(scene.tick().seen.hero.lit).toBe(true);
    expect(scene.strike().covers()).toBe('fire');
  },
  teleporter() {
    expect(set('#.@...a#', 'teleporter').wait(0.9).row()).toBe('#a@....#');
  },
  void_caster() {
    expect(
      untilLanded(set('#.@...a#', 'void_caster'), 'star_fall').all('skillLanded').at(-1).cells,
    ).toHaveLength(3);
  },
  blackhole() {
    const scene = set('#@....a..#', 'blackhole').wait(0.1);

    expect([scene.hero.x, scene.flags('a')]).toEqual([2, ['INVULNERABLE']]);
  },
  moth() {
    const alerted = (hero) =>
      set('#@#######/#.....a.#', idle('moth', 'east'), { hero })
        .wait(1)
        .run.floor.enemies.map(({ mind }) => mind.awareness);

    expect(alerted(hardy)).toEqual(Array(4).fill('alert'));
    expect(alerted(shut)).toEqual(Array(4).fill('unaware'));
  },
  statue() {
    expect(set('#@....a#', 'statue').wait(2).row()).toBe('#@....a#');
    expect(set('#@....a#', 'statue', { hero: shut }).wait(2).row()).toBe('#@a....#');
    expect(set('#@a#', 'statue').strike().lost('a')).toBe(5);
  },
  shade() {
    expect(set('#@..a#', idle('shade'), { hero: shut }).seen.enemies).toEqual([]);
    expect(set('#@a#', 'shade', { hero: shut }).strike().all('unharmed')).toMatchObject([{ why: 'dark' }]);
    expect(set('#@a#', 'shade').strike().lost('a')).toBe(10);
  },
  snuffer() {
    const scene = untilLanded(set('#@!.a#', 'snuffer'), 'snuff_out').do(shutter);

    expect([scene.hero.shuttered, scene.covers(), refusals(scene)]).toEqual([
      true,
      'lamp',
      ['lanternNotReady'],
    ]);
  },
  mimic() {
    const scene = set('#@..a#', idle('mimic')).wait(1);
    expect(scene.seen).toMatchObject({ enemies: [], ripples: [], things: [{ kind: 'chest', x: 4 }] });

    expect(scene.walk('east', 2).seen).toMatchObject({ enemies: [{ awareness: 'alert' }], things: [] });
  },
  burrower() {
    expect(untilLanded(set('#.@...a#', 'burrower'), 'upheaval').row()).toBe('#a@....#');
  },
  bell_ringer() {
    const scene = untilLanded(set('#@...ab#', 'bell_ringer'), 'ring_alarm');

    expect([scene.statuses('b'), scene.all('noise').at(-1).steps]).toEqual([['haste'], 16]);
  },
  sporecap() {
    const scene = set('#@a#', 'sporecap');
    scene.until(() => scene.strike().run.floor.enemies.length === 0);

    expect(scene.run.floor.layers.air).toContain('spores');
  },
  tusker() {
    const scene = set('#...@...a#/####.#####', 'tusker').tick().walk('south');

    expect(untilLanded(scene, 'tusk_rush').enemies.a.x).toBe(3);
    expect(untilLanded(set('#...@.a#', 'tusker'), 'tusk_rush').hero.x).toBe(2);
  },
  keg_imp() {
    expect(untilLanded(set('#.@...a#', 'keg_imp'), 'powder_toss').covers()).toBe('fire,fire,fire');
  },
  lurefish() {
    expect(set('#@.a#', 'lurefish', { hero: shut }).tick().seen.hero.lit).toBe(true);
    expect(untilLanded(set('#@.a#', 'lurefish'), 'lure_snap').hero.shuttered).toBe(true);
  },
  star_mote() {
    const scene = set('#@...b#', undefined, { b: { monster: 'hollow_star', boss: true } });
    const mote = scene.run.floor.enemies.find(({ escort }) => escort);
    mote.x = 2;

    expect(scene.do(shove).all('swallowed')).toMatchObject([{ prey: { id: mote.id } }]);
  },
  hunter() {
    const awareness = (hero) =>
      set('#@##########/#........a.#', idle('hunter', 'east'), { hero }).wait(0.5).enemies.a.mind.awareness;

    expect([awareness(hardy), awareness(shut)]).toEqual(['alert', 'unaware']);
  },
};

describe("a monster's rule", () => {
  it.each(Object.entries(RULES))('%s', (_, check) => check());

  it('is told, tested, and defeats some answer, for every monster but bosses and allies', () => {
    const bosses = shipped.dungeons.all.map(({ boss }) => boss);
    const effects = shipped.relics.all.flatMap(({ hooks }) => hooks.flatMap((hook) => hook.effects));
    const allies = effects.filter(({ effect }) => effect === 'ally').map(({ monster }) => monster);
    const ordinary = shipped.monsters.all.filter(({ id }) => !bosses.includes(id) && !allies.includes(id));

    expect(ordinary.filter(({ id, rule, defeats }) => !(id in RULES && rule && defeats.length > 0))).toEqual(
      [],
    );
  });
});

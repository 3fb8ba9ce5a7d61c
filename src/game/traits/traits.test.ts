import { describe, expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';
import { spawnEnemy } from '../director/spawn.ts';

const bearing = (id, traits, more = {}) => ({ id, extends: 'dummy', traits, ...more });

const content = await stageContent({
  'monsters.json': [
    bearing('shielded', { shield: { health: 14 } }),
    bearing('phased', { phases: { second: { skills: ['kindle'] }, third: { skills: ['glass_ward'] } } }),
    bearing('slime', { splitter: { splitCount: 2 } }, { stats: { maxHealth: 8 } }),
    bearing(
      'armoured_slime',
      { splitter: { splitCount: 1 }, shield: { health: 4 } },
      { stats: { maxHealth: 6 } },
    ),
    bearing('blinker', { teleporter: {} }),
    bearing('troll', { regenerate: { health: 3 } }),
    bearing('hole', { blackhole: {} }),
    bearing('escorted_hole', { blackhole: { escorts: ['moth'], pullSteps: 0 } }),
    { id: 'moth', extends: 'dummy', stats: { maxHealth: 1 } },
  ],
  'skills.json': [{ id: 'water_gun', accuracy: 100 }],
});

const DUEL = `
  ##########
  #...@a...#
  ##########`;

const duel = (a, options = {}) => stage(DUEL, { content, a, ...options });

describe('shield', () => {
  it('soaks up damage first, lets the rest through, and does not come back', () => {
    const scene = duel('shielded').strike();
    const { stateData } = scene.enemies.a;

    expect([stateData.shieldHealth, scene.lost('a'), scene.flags('a')]).toEqual([4, 0, ['SHIELDED']]);
    scene.strike().wait(30);
    expect([stateData.shieldHealth, scene.lost('a'), scene.flags('a')]).toEqual([0, 6, []]);
    expect(scene.all('shieldBroken')).toHaveLength(1);
  });
});

describe('phases', () => {
  it('changes at 70% and 30%, invulnerable for 1.5 s each time', () => {
    const scene = duel('phased').strike().strike();
    const { a } = scene.enemies;
    expect(a.stateData.phase).toBe(0);

    scene.tick({ type: 'strike' });
    const began = scene.run.tick;
    expect([a.health, a.stateData.phase, a.stateFlags]).toEqual([70, 1, 0x41]);

    scene.wait(0.5).strike();
    expect(a.health).toBe(70);
    scene.until(() => a.stateFlags === 0);
    expect(scene.run.tick - began).toBe(89);

    for (let strike = 0; strike < 4; strike++) scene.strike();
    expect([a.health, a.stateData.phase, scene.flags('a')]).toEqual([
      30,
      2,
      ['INVULNERABLE', 'PHASE_CHANGE'],
    ]);
  });

  it('skips no phase under one huge blow', () => {
    const scene = duel('phased', { hero: { attack: 9999 } });
    const healthAfterBlow = () => scene.strike().wait(1.5).enemies.a.health;

    expect([healthAfterBlow(), healthAfterBlow(), healthAfterBlow()]).toEqual([70, 30, 0]);
  });

  it("uses each phase's own skills", () => {
    const scene = duel('phased', { hero: { attack: 9999 } })
      .wait(2)
      .strike()
      .wait(3)
      .strike()
      .wait(3);

    expect(scene.all('skillLanded').map(({ skill }) => skill)).toEqual(['kindle', 'glass_ward']);
  });
});

describe('splitter', () => {
  const healths = (scene) => scene.run.floor.enemies.map((enemy) => enemy.health);

  it('goes 1, 2, 4 in a one-cell corridor, and then dies for good', () => {
    const picture = `
      #######
      #@a...#
      #######`;
    const scene = stage(picture, { content, a: 'slime' }).tick({ type: 'strike' });

    expect(scene.row()).toBe('#@??..#');
    expect(scene.run.floor.enemies).toMatchObject(
      Array(2).fill({ health: 4, stateFlags: 0x20, stateData: { splitCount: 1 } }),
    );

    scene.wait(1).use('water_gun');
    expect(scene.row()).toBe('#@????#');
    expect(healths(scene)).toEqual([2, 2, 2, 2]);
    expect(scene.run.floor.enemies.map((enemy) => enemy.stateFlags)).toEqual([0, 0, 0, 0]);

    expect(scene.use('water_gun').row()).toBe('#@....#');
  });

  it('puts a half behind the hero when a dead end has no other room', () => {
    const picture = `
      #####
      #.@a#
      #####`;

    expect(stage(picture, { content, a: 'slime' }).strike().row()).toBe('#?@?#');
  });

  it('makes only as many as fit under the cap of 24 bodies', () => {
    const picture = `
      ##########################
      #@a......................#
      #........................#
      ##########################`;
    const scene = stage(picture, { content, a: 'slime' });
    for (let x = 1; x <= 23; x++)
      spawnEnemy(scene.game, { monster: 'dummy', at: { x, y: 2 }, origin: 'test' });

    const slimes = scene.strike().run.floor.enemies.filter((enemy) => enemy.monster === 'slime');

    expect(slimes).toHaveLength(1);
    expect(scene.run.floor.enemies).toHaveLength(24);
  });

  it('does not hand its shield on', () => {
    const scene = duel('armoured_slime').strike().wait(1);

    expect(scene.run.floor.enemies).toMatchObject(Array(2).fill({ health: 3, stateFlags: 0 }));
  });
});

describe('teleporter', () => {
  it('marks the cell behind the hero, then jumps to it', () => {
    const scene = duel('blinker').tick();

    expect(scene.flags('a')).toEqual(['TELEPORTING']);
    expect(scene.seen.marks).toMatchObject([{ kind: 'teleport', cells: [{ x: 3, y: 1 }] }]);
    expect(scene.wait(0.8).row()).toBe('#..a@....#');
    expect(scene.flags('a')).toEqual([]);
  });

  it('is foiled by a stun', () => {
    const scene = duel('blinker').tick().use('stamp').wait(1);

    expect([scene.row(), scene.flags('a')]).toEqual(['#...@a...#', []]);
  });

  it('is foiled by a hero who stands on the mark', () => {
    expect(duel('blinker').tick().walk('west').wait(1).row()).toBe('#..@.a...#');
  });
});

describe('blackhole', () => {
  it('goes from invulnerable through transformation and pulse to two full storm cycles', () => {
    const picture = `
      ##########
      #..b@...a#
      ##########`;
    const scene = stage(picture, { content, a: 'hole', b: 'moth', hero: { health: 999, maxHealth: 999 } });
    const { stateData } = scene.enemies.a;

    // It drags the hero along the corridor, and nothing hurts it.
    expect(scene.wait(3.5).row()).toBe('#..b...@a#');
    expect([scene.strike().lost('a'), scene.flags('a')]).toEqual([0, ['INVULNERABLE']]);

    scene.hero.skills[0] = { id: 'water_gun', pp: 9 };
    scene.tick({ type: 'skill', slot: 0, direction: 'west' });
    expect(stateData.transformTimer).toBe(2);
    expect(scene.wait(119 / 60).flags('a')).toEqual(['INVULNERABLE']);

    scene.tick();
    expect(scene.flags('a')).toEqual(['PULSED', 'STORM_ACTIVE']);
    expect(scene.row()).toBe('#...@...a#');

    const pulsedAt = scene.run.tick;
    const changes = [false, true, false, true].map((blowing) => {
      scene.until(() => scene.flags('a').includes('STORM_ACTIVE') === blowing);
      return [(scene.run.tick - pulsedAt) / 60, stateData.stormCycleTimer];
    });
    expect(changes).toEqual([
      [6, 6],
      [10, 0],
      [16, 6],
      [20, 0],
    ]);
    expect(scene.all('pulsed')).toHaveLength(1);
  });

  it('turns away all but an adjacent blow in the storm, and stings its neighbours', () => {
    const scene = duel('hole');
    scene.until(() => scene.flags('a').includes('STORM_ACTIVE'));

    expect(scene.use('water_gun').lost('a')).toBe(0);
    expect(scene.all('unharmed')).toMatchObject([{ why: 'storm' }]);
    expect(scene.walk('east', 3).strike().lost('a')).toBe(10);
    expect(
      scene
        .wait(2)
        .all('damaged')
        .map(({ cause }) => cause.kind),
    ).toContain('storm');

    scene.walk('west', 2).until(() => !scene.flags('a').includes('STORM_ACTIVE'));
    expect(scene.use('water_gun', 'east').lost('a')).toBe(28);
  });

  it('waits only for its marked escorts when it has some', () => {
    const picture = `
      ########
      #b.@.a.#
      ########`;
    const scene = stage(picture, { content, a: 'escorted_hole' }).wait(3);

    expect(scene.seen.enemies.filter((enemy) => enemy.escort)).toHaveLength(1);
    expect(scene.flags('a')).toEqual(['INVULNERABLE']);
    expect(scene.use('water_gun', 'east').wait(2).flags('a')).toContain('PULSED');
  });

  it('cannot seal a corridor with a guard at its back', () => {
    const picture = `
      ######
      #@ab.#
      ######`;

    expect(stage(picture, { content, a: 'hole', b: 'wisp' }).wait(1).row()).toBe('#@ba.#');
  });

  it('is not kept invulnerable by another of its kind', () => {
    const picture = `
      #######
      #b.@.a#
      #######`;
    const scene = stage(picture, { content, a: 'hole', b: 'hole' }).wait(3);

    expect(scene.all('pulsed')).toHaveLength(2);
  });
});

describe('regenerate', () => {
  it('heals once a second, after 2 s unhurt', () => {
    const scene = duel('troll').strike();

    expect(scene.wait(1.5).lost('a')).toBe(10);
    expect(scene.wait(0.1).lost('a')).toBe(7);
    expect(scene.wait(1).lost('a')).toBe(4);
    expect(scene.wait(9).lost('a')).toBe(0);
  });
});

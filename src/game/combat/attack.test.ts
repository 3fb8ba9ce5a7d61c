import { describe, expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';

const typed = (id, types) => ({ id, extends: 'dummy', types, stats: { maxHealth: 500, defense: 4 } });

const content = await stageContent({
  'monsters.json': [
    typed('plain', []),
    typed('wet_bird', ['water', 'flying']),
    typed('weed', ['grass']),
    typed('earthed', ['ground', 'water']),
    { id: 'anvil', extends: 'dummy', stats: { defense: 999 } },
    { id: 'boxer', extends: 'dummy', stats: { attackRange: 1 } },
    { id: 'frail_boxer', extends: 'boxer', stats: { maxHealth: 5 } },
    { id: 'slow_boxer', extends: 'boxer', ai: { chaseSpeed: 1 } },
    { id: 'pikeman', extends: 'dummy', stats: { attackRange: 1.5 } },
    {
      id: 'rich',
      extends: 'dummy',
      stats: { maxHealth: 1 },
      loot: { goldMin: 7, goldMax: 7, dropChance: 1, itemPool: ['antidote'], experience: 265 },
    },
  ],
  'skills.json': [
    { id: 'spark', accuracy: 100, effects: [] },
    { id: 'thunder_wave', accuracy: 100 },
  ],
});

const DUEL = `
  ########
  #...@a.#
  ########`;

const duel = (a, options = {}) => stage(DUEL, { content, a, ...options });

describe('damage', () => {
  it.each([
    ['plain', 19],
    ['wet_bird', 28],
    ['weed', 14],
    ['earthed', 0],
    ['anvil', 1],
  ])('of a spark on %s is %i', (monster, damage) => {
    expect(duel(monster).use('spark').lost('a')).toBe(damage);
  });

  it('says that an immune enemy is immune, and spares it the effects', () => {
    const scene = duel('earthed').use('thunder_wave');

    expect(scene.all('unharmed')).toMatchObject([{ why: 'immune' }]);
    expect(scene.statuses('a')).toEqual([]);
  });

  it('triples on an enemy that is unaware, once', () => {
    const scene = duel({ alert: false }).strike().strike();

    expect(scene.all('damaged').map(({ amount, ambush }) => [amount, ambush])).toEqual([
      [30, true],
      [10, false],
    ]);
  });

  it('grows by only half from afar, and not at all on an enemy that is suspicious', () => {
    const afar = stage('#######\n#@...a#\n#######', { content, a: { alert: false } });
    const wary = duel({ alert: false });
    wary.enemies.a.mind.awareness = 'suspicious';

    expect(afar.use('water_gun').lost('a')).toBe(27);
    expect(wary.strike().lost('a')).toBe(10);
  });

  it('grows by only half on a boss that is not alert', () => {
    expect(duel({ alert: false, boss: true }).strike().lost('a')).toBe(15);
  });

  it('follows attack and defense buffs', () => {
    expect(duel('dummy').use('kindle').strike().lost('a')).toBe(16);
    expect(duel('boxer').useItem('grave_candle').wait(0.5).lost('@')).toBe(5);
  });

  it('is dealt by walking into an enemy', () => {
    expect(duel('dummy').walk('east').lost('a')).toBe(10);
  });
});

describe('a plain blow', () => {
  it('marks the cell ahead for 0.75 s, and lands on whoever is in it', () => {
    const scene = duel('boxer').tick();

    expect(scene.seen.marks).toMatchObject([
      { kind: 'attack', skill: null, cells: [{ x: 4, y: 1 }], landsAt: 46 },
    ]);
    expect(scene.wait(0.75).lost('@')).toBe(10);
    expect(duel('boxer').tick().walk('west').wait(2).lost('@')).toBe(0);
  });

  it('is marked for 0.6 s whatever the rules and haste say', async () => {
    const rushed = await stageContent({
      'rules.json': [{ id: 'default', enemies: { blowWindUp: 0.1, markTime: 0.1 } }],
      'monsters.json': [{ id: 'boxer', extends: 'dummy', stats: { attackRange: 1 } }],
    });

    expect(duel('boxer', { content: rushed }).tick().seen.marks).toMatchObject([
      { startsAt: 1, landsAt: 37 },
    ]);
  });

  it('starts in mid-step', () => {
    const picture = `
      #####
      #@.a#
      #####`;
    const scene = stage(picture, { content, a: 'slow_boxer' }).tick();

    expect(scene.seen.enemies[0]).toMatchObject({ x: 2, motion: { kind: 'step' }, lunge: { startsAt: 1 } });
  });

  it('is stopped by killing or stunning the enemy first', () => {
    expect(duel('frail_boxer').tick().strike().wait(1).lost('@')).toBe(0);
    expect(duel('boxer').tick().use('stamp').lost('@')).toBe(0);
  });

  it('reaches two cells with a range of 1.5, and never a diagonal', () => {
    const lostTo = (a, picture) => stage(picture, { content, a }).wait(1).lost('@');

    expect(lostTo('boxer', '#####\n#@.a#\n#####')).toBe(0);
    expect(lostTo('pikeman', '#####\n#@.a#\n#####')).toBe(10);
    expect(lostTo('pikeman', '####\n#@.#\n##a#\n####')).toBe(0);
  });

  it('ends the run when it kills', () => {
    const scene = duel('boxer', { hero: { health: 10 } }).wait(1);

    expect(scene.run.outcome).toBe('died');
    expect(scene.all('died')).toMatchObject([
      { who: { id: 0 }, by: { monster: 'boxer' }, cause: { kind: 'blow' } },
    ]);
    expect(scene.run.tick).toBe(46);
  });
});

describe('paralysis', () => {
  it('lasts 3 s, and then cannot return for 3 s', () => {
    const scene = duel('dummy').use('thunder_wave');

    expect(scene.wait(2.4).statuses('a')).toEqual(['paralysis']);
    expect(scene.wait(0.1).statuses('a')).toEqual(['steady']);
    expect(scene.use('thunder_wave').statuses('a')).toEqual(['steady']);
    expect(scene.wait(2.5).use('thunder_wave').statuses('a')).toEqual(['paralysis']);
  });

  it("halves the hero's speed in everything, and loses no command", () => {
    const statuses = [{ name: 'paralysis', endsAt: 180, strength: 1 }];

    expect(duel('dummy', { hero: { statuses } }).walk('west').run.tick).toBe(30);
    expect(duel('dummy', { hero: { statuses } }).strike().run.tick).toBe(54);
    expect(duel('dummy', { hero: { statuses } }).walk('west', 3).row()).toBe('#@...a.#');
  });
});

describe('a kill', () => {
  it('gives gold, experience and a drop, and a level adds a tenth of the base attack', () => {
    const scene = duel('rich').strike();

    expect(scene.hero).toMatchObject({ gold: 7, level: 2, experience: 5, attack: 16.5 });
    expect(scene.walk('east').hero.bag).toContainEqual({ id: 'antidote', count: 1 });
  });
});

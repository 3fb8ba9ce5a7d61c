import { describe, expect, it } from 'vitest';
import { stage, stageContent, stageFarFromStairs } from '../../../test/support/stage.ts';
import { commandOf } from '../../balance/bot-run.ts';
import { ticksIn } from '../../core/ticks.ts';
import { BOTS } from './index.ts';

const outcome = (effects) => [{ text: 'So be it.', effects }];

const content = await stageContent({
  'monsters.json': [
    {
      id: 'sniper',
      extends: 'dummy',
      archetype: 'Ranged',
      skills: ['water_gun'],
      stats: { maxHealth: 9000 },
    },
    { id: 'brute', extends: 'dummy', stats: { maxHealth: 9000, attackRange: 1, attackCooldown: 2 } },
    { id: 'flier', extends: 'brute', traits: { flying: {} } },
    { id: 'knight', extends: 'dummy', traits: { shieldWall: {}, slowTurning: { seconds: 5 } } },
    { id: 'ghost', extends: 'dummy', traits: { shadowy: {} } },
    { id: 'gnat', extends: 'dummy', traits: { lightSeeking: {} } },
    { id: 'rattler', extends: 'dummy', stats: { maxHealth: 1 }, traits: { remains: { tile: 'bones' } } },
    { id: 'clod', extends: 'dummy', types: ['ground'] },
    { id: 'sentry', extends: 'dummy', stats: { detectionRange: 8 } },
  ],
  'events.json': [
    {
      id: 'fork',
      name: 'Fork',
      text: 'Choose.',
      choices: [
        {
          label: 'A',
          outcomes: outcome([
            { effect: 'damage', health: 20 },
            { effect: 'grow', stat: 'attack', amount: 5 },
          ]),
        },
        { label: 'B', outcomes: outcome([{ effect: 'heal', health: 10 }]) },
        { label: 'C', cost: 500, outcomes: outcome([{ effect: 'grow', stat: 'attack', amount: 50 }]) },
      ],
    },
  ],
});

const decide = (scene, bot = 'careful') => BOTS[bot](content, 'seed').decide(scene.seen);

function play(scene, name, seconds, habits) {
  const bot = BOTS[name](content, 'seed', habits);
  while (scene.run.tick < ticksIn(seconds)) scene.tick(commandOf(bot, scene.game));
  return scene;
}

const ROOM = `
  #######
  #.....#
  #.@a..#
  #.....#
  #######`;

/** A hero with only the strike, and no stairs to leave by. */
const duel = (picture, a, options = {}) =>
  stageFarFromStairs(picture, { content, a, ...options, hero: { skills: [], bag: [], ...options.hero } });
const heroMoves = (scene) => scene.all('moved').filter(({ who }) => who.id === 0);

describe('the careful bot', () => {
  it('cuts a strike short to sidestep, and punishes the miss', () => {
    const scene = play(duel(ROOM, 'brute'), 'careful', 0.3);
    expect(scene.all('struck')).toHaveLength(1);
    expect(scene.hero.y).not.toBe(2);

    play(scene, 'careful', 6);
    expect(scene.all('damaged').some(({ opening }) => opening)).toBe(true);
    expect(scene.lost('@')).toBe(0);
  });

  it('vaults out of a dead end, and shoves what cannot be vaulted', () => {
    const [walker, flier] = ['brute', 'flier'].map((a) => play(duel('#@a..#', a), 'careful', 1));

    expect(heroMoves(walker)[0].kind).toBe('vault');
    expect(flier.all('shoved')).toHaveLength(1);
    expect([walker.lost('@'), flier.lost('@')]).toEqual([0, 0]);
  });

  it('walks round a foe to shove it into a pit, unless that is not its habit', () => {
    const falls = (habits) =>
      play(duel('#####\n#...#\n#@a.#\n#.O.#\n#####', 'dummy'), 'careful', 2, habits).all('fell').length;

    expect([{}, { shoves: 'harmless' }, { shoves: 'none' }].map(falls)).toEqual([1, 0, 0]);
  });

  it('shoves a barrel at a group, and keeps out of the blast', () => {
    const scene = play(duel('######\n####b#\n#@B.a#\n######', 'dummy'), 'careful', 2);

    expect(scene.all('damaged').filter(({ cause }) => cause.kind === 'blast')).toHaveLength(2);
    expect(scene.lost('@')).toBe(0);
  });

  it('flashes a crowd', () => {
    const facingHero = { monster: 'dummy', facing: 'west' };
    const scene = duel('######\n#..a.#\n#@.b.#\n######', facingHero, {
      b: facingHero,
      hero: { shuttered: true },
    });

    expect(play(scene, 'careful', 0.5).all('flashed')).toMatchObject([{ caught: 2 }]);
  });

  it('goes round a shield, and wastes no strike on it', () => {
    const scene = play(duel(ROOM, { monster: 'knight', facing: 'west' }), 'careful', 2);

    expect(scene.lost('a')).toBeGreaterThan(0);
    expect(scene.all('unharmed')).toEqual([]);
  });

  it('lights up what the dark protects, and goes dark for what the light draws', () => {
    const endsShut = (a, shuttered) =>
      play(duel(ROOM, a, { hero: { shuttered } }), 'careful', 1).hero.shuttered;
    expect([endsShut('ghost', true), endsShut('gnat', false)]).toEqual([false, true]);
  });

  it('scatters the bones of what it has killed', () => {
    const scene = play(duel(ROOM, 'rattler'), 'careful', 2);
    expect(scene.all('tileChanged')).toMatchObject([{ from: 'bones', to: null }]);
  });

  it('buys a ware that it can afford, and passes one by that it cannot', () => {
    const bagWith = (gold) => {
      const scene = duel('######\n#@...#\n######', undefined, { hero: { gold } });
      scene.run.floor.things.push({ x: 3, y: 1, kind: 'item', item: 'health_potion_small', price: 30 });
      return play(scene, 'careful', 2).hero.bag.length;
    };
    expect([bagWith(30), bagWith(29)]).toEqual([1, 0]);
  });

  it('does not dash into a hazard', () => {
    const hero = { skills: [{ id: 'run_through', pp: 12 }] };
    const firstWith = (beyond) => decide(duel(`######\n#@a.${beyond}#\n######`, 'dummy', { hero })).type;

    expect([firstWith('.'), firstWith('%')]).toEqual(['skill', 'strike']);
  });

  it('only steps back when that is its habit', () => {
    const scene = play(duel(ROOM, 'brute'), 'careful', 0.5, { answers: 'backing' });
    expect(scene.hero).toMatchObject({ x: 1, y: 2 });
  });

  it('dodges the marks that hit the brawler', () => {
    const fight = (bot) => play(stage(ROOM, { content, a: 'sniper' }), bot, 14);

    expect(fight('brawler').lost('@')).toBeGreaterThan(0);
    expect(fight('careful').lost('@')).toBe(0);
    expect(fight('careful').lost('a')).toBeGreaterThan(100);
  });

  it('does not react to a mark in under 250 ms', () => {
    const scene = stage(ROOM, { content, hero: { skills: [] } });
    const answerAt = (age) => {
      const mark = { kind: 'attack', actor: 9, cells: [{ x: 2, y: 2 }], startsAt: -age, landsAt: 5 };
      return BOTS.careful(content, 'seed').decide({ ...scene.seen, marks: [mark] }).type;
    };

    expect(answerAt(14)).toBe('strike');
    expect(answerAt(15)).toMatch(/move|vault/);
  });

  it('creeps up on an enemy with the lantern shut, and ambushes it', () => {
    const a = { monster: 'sentry', alert: false, facing: 'east' };
    const scene = play(
      stage('###########\n#@......a>#\n###########', { content, a, hero: { skills: [] } }),
      'careful',
      4,
    );

    expect(scene.all('shutterChanged')[0].shuttered).toBe(true);
    expect(scene.all('damaged')[0].ambush).toBe(true);
  });

  it('picks the skill that the enemy is weak to', () => {
    const skills = ['thunder_shock', 'sonic_boom', 'water_gun'].map((id) => ({ id, pp: 10 }));
    const scene = stage('#######\n#@..a.#\n#######', { content, a: 'clod', hero: { skills } });

    expect(decide(scene)).toEqual({ type: 'skill', slot: 2, direction: 'east' });
  });

  it('drinks when low, and not before', () => {
    const drinksAt = (health) => decide(stage(ROOM, { content, hero: { health } })).type === 'item';
    expect([drinksAt(20), drinksAt(70)]).toEqual([true, false]);
  });

  it("weighs an event's choices by their effects, its health and its purse", () => {
    const choiceWith = (hero) =>
      decide(stage(ROOM, { content, hero }).tick({ type: 'test', action: 'event', event: 'fork' })).option;
    expect([{ health: 100 }, { health: 15 }, { gold: 500 }].map(choiceWith)).toEqual([0, 1, 2]);
  });
});

it('the novice is sometimes hit by what the careful bot always dodges', () => {
  const lostBy = (bot) =>
    play(duel(ROOM, 'brute', { hero: { health: 900, maxHealth: 900 } }), bot, 60).lost('@');

  expect(lostBy('careful')).toBe(0);
  expect(lostBy('novice')).toBeGreaterThan(0);
  expect(lostBy('novice')).toBeLessThan(lostBy('brawler') / 3);
});

it('the runner vaults an enemy instead of fighting it', () => {
  const scene = play(stage('########\n#@.a..>#\n########', { content }), 'runner', 1);

  expect(scene.row()).toMatch(/a.*@/);
  expect(scene.hurt()).toEqual([]);
});

it('bears a trap to reach a foe that stands beyond it and will not be lured', () => {
  const scene = stage('#@^a#', { content, hero: { skills: [] } });

  expect(play(scene, 'careful', 5).lost('a')).toBeGreaterThan(0);
});

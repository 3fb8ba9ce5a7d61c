import { describe, expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';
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

function play(scene, name, seconds) {
  const bot = BOTS[name](content, 'seed');
  while (scene.run.tick < ticksIn(seconds)) scene.tick(commandOf(bot, scene.game));
  return scene;
}

const ROOM = `
  #######
  #.....#
  #.@a..#
  #.....#
  #######`;

describe('the careful bot', () => {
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

it('the runner vaults an enemy instead of fighting it', () => {
  const scene = play(stage('########\n#@.a..>#\n########', { content }), 'runner', 1);

  expect(scene.row()).toMatch(/a.*@/);
  expect(scene.hurt()).toEqual([]);
});

it('bears a trap to reach a foe that stands beyond it and will not be lured', () => {
  const scene = stage('#@^a#', { content, hero: { skills: [] } });

  expect(play(scene, 'careful', 5).lost('a')).toBeGreaterThan(0);
});

import { describe, expect, it } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import { speaking } from '../../test/support/languages.ts';
import { perceive } from '../game/perceive.ts';
import { couldKill } from '../game/queries/prices.ts';
import { plainStart, startRun } from '../game/start.ts';
import { step } from '../game/step.ts';
import { describePrice } from './prices.ts';

const english = speaking('en', shipped);
const choiceOf = (event, index) => shipped.events.get(event).choices[index];

function meeting(event, changes = {}) {
  const game = startRun(shipped, plainStart(shipped, { dungeon: 'classic_maze', seed: 'price' }));
  Object.assign(game.run.hero, changes);
  game.run.prompt = { kind: 'event', event };
  return game;
}

const withPp = (...pps) => ({ skills: pps.map((pp, slot) => ({ id: ['tackle', 'spark'][slot], pp })) });

describe('a choice', () => {
  it.each([
    ['toadstool_ring', 1, 'Costs 15 gold'],
    ['stuck_chest', 1, 'Costs 4 PP'],
    ['stuck_chest', 0, 'Costs up to 16 health'],
    ['hungry_rift', 1, 'Costs 20 health'],
    ['candle_altar', 0, 'Costs 15 maximum health'],
    ['pedlar', 2, ''],
  ])('of %s states its price from its data (%i)', (event, index, words) => {
    expect(describePrice(choiceOf(event, index), meeting(event).run.hero, english)).toBe(words);
  });

  it.each([
    ['toadstool_ring', { gold: 14, health: 10 }],
    ['stuck_chest', withPp(1, 2)],
  ])('of %s is refused to a hero who cannot pay', (event, changes) => {
    const game = meeting(event, changes);
    step(game, { type: 'choose', option: 1 });

    expect(perceive(game).prompt.options[1].affordable).toBe(false);
    expect(game.run.hero).toMatchObject(changes);
  });

  it('takes its PP in all, from the fullest skills', () => {
    const game = meeting('stuck_chest', withPp(2, 4));
    step(game, { type: 'choose', option: 1 });
    expect(game.run.hero).toMatchObject(withPp(1, 1));
  });

  it('is known to be deadly, burns included', () => {
    const hero = (health, shield = 0) => ({ ...meeting('pedlar').run.hero, health, shield });
    const swallow = choiceOf('fallen_star', 0);

    expect([hero(15), hero(16), hero(15, 1)].map((each) => couldKill(swallow, each))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('of the shipped packs leaves its price out of its label, and takes gold and PP only as a price', () => {
    for (const { label, outcomes } of shipped.events.all.flatMap(({ choices }) => choices)) {
      const drains = outcomes
        .flatMap(({ effects }) => effects)
        .filter((each) => each.pp < 0 || (each.effect === 'gold' && each.amount < 0));

      expect(label).not.toMatch(/costs|damage|-\d/);
      expect(drains).toEqual([]);
    }
  });
});

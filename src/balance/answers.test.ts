import { describe, expect, it } from 'vitest';
import { stage, stageContent } from '../../test/support/stage.ts';
import { hashOf } from '../core/hash.ts';
import { findAnswer, REACTION_TICKS, threatsTo } from './answers.ts';
import { MarkWatch } from './mark-watch.ts';

const brute = {
  extends: 'dummy',
  stats: { maxHealth: 9000, attackRange: 1, detectionRange: 8, moveSpeed: 2 },
  ai: { chaseSpeed: 3 },
};
const content = await stageContent({
  'monsters.json': [
    { id: 'brute', ...brute },
    { id: 'flier', ...brute, traits: { flying: {} } },
    { id: 'flying_rock', ...brute, traits: { flying: {}, heavy: {} } },
  ],
});

function underThreat(picture, a) {
  const scene = stage(picture, { content, a, hero: { skills: [] } });
  while (threatsTo(scene.game).length === 0 && scene.run.tick < 300) scene.tick();
  return scene;
}

describe('the search for an answer', () => {
  it.each([
    ['move', '#####\n#...#\n#@a.#\n#####', 'flying_rock'],
    ['vault', '#@a.#', 'brute'],
    ['shove', '#@a..#', 'flier'],
  ])('finds the %s that works, after a reaction time, and changes nothing', (type, picture, monster) => {
    const scene = underThreat(picture, monster);
    const [{ startsAt, landsAt }] = threatsTo(scene.game);
    const before = hashOf(scene.run);
    const answer = findAnswer(scene.game);

    expect(hashOf(scene.run)).toBe(before);
    expect(answer).toMatchObject([{ tick: startsAt + REACTION_TICKS, command: { type } }]);

    while (scene.run.tick <= landsAt) scene.tick(answer.find(({ tick }) => tick === scene.run.tick)?.command);
    expect(scene.lost('@')).toBe(0);
  });

  it('finds none in a dead end, against what can be neither vaulted nor shoved', () => {
    expect(findAnswer(underThreat('#@a.#', 'flying_rock').game)).toBeNull();
  });

  it('does not take a retreat that only puts the blow off for an answer', () => {
    expect(findAnswer(underThreat('#.@a.#', 'flying_rock').game)).toBeNull();
  });
});

describe('the watch on marks', () => {
  function unmarkedHitsWhen(meddle) {
    const scene = stage('#@a.#', { content, a: 'brute' });
    const watch = new MarkWatch();
    const hits = [];

    while (scene.lost('@') === 0) {
      const { length } = scene.events;
      scene.tick();
      hits.push(...watch.unmarkedHits(scene.game, scene.events.slice(length)));
      if (scene.run.floor.enemies[0].windUp) meddle(scene.run.floor.enemies[0].windUp);
    }
    return hits.length;
  }

  it('passes a blow that was marked for 0.6 s, and catches one that comes a tick sooner', () => {
    const landingAfter = (ticks) => (windUp) => Object.assign(windUp, { landsAt: windUp.startsAt + ticks });
    expect([36, 35].map((ticks) => unmarkedHitsWhen(landingAfter(ticks)))).toEqual([0, 1]);
  });
});

import { expect, it } from 'vitest';
import { stage, stageContent } from '../../test/support/stage.ts';
import { measuresOf } from './measures.ts';
import { Tally } from './tally.ts';

const content = await stageContent({
  'monsters.json': [
    { id: 'frail', extends: 'dummy', stats: { maxHealth: 1 } },
    { id: 'brute', extends: 'dummy', stats: { attackRange: 1, attackCooldown: 9 } },
  ],
});

/** Sends a command, if there is one, at the start of each second. */
function countsOf(scene, commands) {
  const tally = new Tally();

  for (const command of commands) {
    for (let tick = 0; tick < 60; tick++) {
      const { length } = scene.events;
      scene.tick(tick === 0 ? command : undefined);
      tally.note(scene.game, scene.events.slice(length), []);
    }
  }
  return tally.counts;
}

const resultWith = (counts) => ({
  outcome: 'died',
  floor: 1,
  floors: [],
  ticks: 0,
  killer: null,
  damage: [],
  boons: [],
  counts: { ...new Tally().counts, ...counts },
});

it('counts a fight in a corridor: who was in view, who attacked, and what killed them', () => {
  const scene = stage('#a@bO#', { content, a: 'frail', b: 'brute' });
  const commands = [undefined, { type: 'strike', direction: 'west' }, { type: 'shove', direction: 'east' }];

  expect(countsOf(scene, commands)).toMatchObject({
    ticks: 180,
    ticksWithEnemy: 120,
    ticksFighting: 120,
    ticksOutnumbered: 60,
    attacks: 1,
    corridorAttacks: 1,
    kills: 2,
    killsBeforeAnAttack: 1,
    killsByOthers: 1,
    damage: scene.lost('@'),
  });
  expect(scene.lost('@')).toBeGreaterThan(0);
});

it('does not take the corner of a room for a corridor', () => {
  const scene = stage('####\n#@a#\n#..#\n####', { content });
  expect(countsOf(scene, [{ type: 'strike' }])).toMatchObject({ attacks: 1, corridorAttacks: 0 });
});

it('does not let an early death pass for less damage', () => {
  const died = measuresOf([resultWith({ damage: 100, longestLulls: [60] })]);
  const lived = measuresOf([resultWith({ damage: 150, longestLulls: [60, 120, 600] })]);

  expect(died).toMatchObject({ damageBeforeBoss: 100, damagePerFloor: 100 });
  expect(lived).toMatchObject({ damageBeforeBoss: 150, damagePerFloor: 50, longestLullSeconds: 2 });
});

it('has no figure for what never happened', () => {
  expect(new Set(Object.values(measuresOf([])))).toEqual(new Set([null]));
});

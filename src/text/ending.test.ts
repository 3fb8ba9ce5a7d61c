import { expect, it } from 'vitest';
import { english } from '../../test/support/wording.ts';
import { describeEnding } from './ending.ts';

it.each([
  ['cleared', null, null, 'You carried the lantern to the bottom of Beach Cave.'],
  ['abandoned', null, null, 'You left Beach Cave on B2F.'],
  ['died', { kind: 'blow' }, 'zubat', 'Zubat struck you down on B2F of Beach Cave.'],
  [
    'died',
    { kind: 'skill', id: 'water_gun' },
    'shellos',
    'Shellos felled you with Water Gun on B2F of Beach Cave.',
  ],
  ['died', { kind: 'poison' }, 'zubat', 'Poison took you on B2F of Beach Cave.'],
  ['died', { kind: 'spark' }, null, 'The charged floor felled you on B2F of Beach Cave.'],
  ['died', { kind: 'strike' }, null, 'You fell on B2F of Beach Cave.'],
])('tells of a run %s by %j of %s', (outcome, cause, monster, sentence) => {
  const result = {
    record: { dungeon: 'beach_cave', floor: 2, outcome },
    metrics: { death: cause && { cause, monster } },
  };
  expect(describeEnding(english, result)).toBe(sentence);
});

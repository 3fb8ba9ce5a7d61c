import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import { describeEnding } from './ending.ts';
import { Translator } from './translator.ts';

const sources = [readFileSync('src/text/locales/en/result.ftl', 'utf8')];
const text = new Translator([{ language: 'en', sources }], shipped);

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
  expect(describeEnding(text, result)).toBe(sentence);
});

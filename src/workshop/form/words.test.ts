import { expect, it } from 'vitest';
import { ALL_SHAPES } from '../../../test/support/schema-words.ts';
import { SCHEMAS } from '../../content/schemas/index.ts';
import korean from '../../text/locales/ko/fields.json' with { type: 'json' };
import { wordsIn } from './words.ts';

const ENGLISH = {
  names: ALL_SHAPES.flatMap(({ fields = new Map() }) => [...fields.values()].map(({ name }) => name)),
  choices: ALL_SHAPES.flatMap((shape) => (shape.type === 'choice' ? shape.options : [])),
  help: ALL_SHAPES.flatMap(({ description }) => description ?? []),
};

it.each(Object.keys(ENGLISH))('ko/fields.json has all the %s of the schemas, and no others', (part) => {
  const wanted = [...new Set(ENGLISH[part])];
  const keys = Object.keys(korean[part]);

  expect({
    missing: wanted.filter((each) => !/[가-힣]|^(ID|PP)$/.test(korean[part][each] ?? '')),
    unused: keys.filter((key) => !wanted.includes(part === 'help' ? key : key.split('.').at(-1))),
  }).toEqual({ missing: [], unused: [] });
});

it('names a field by its parent where its key has two meanings', () => {
  const { name, choice } = wordsIn('ko');

  expect([name(['size', 'first']), name(['root', 'first', 1]), name(['constructor'])]).toEqual([
    '첫 층',
    '차례로 시도 2',
    'Constructor',
  ]);
  expect([choice(['within'], 'floor'), choice(['decals', 0, 'place'], 'floor')]).toEqual([
    '층 (floor)',
    '바닥 (floor)',
  ]);
});

it.each(['en', 'de'])('gives the English of the schemas in %s', (language) => {
  const { name, choice, help, problem } = wordsIn(language);

  expect([name(['maxHealth']), choice(['range'], 'Lob'), problem('This file is empty.')]).toEqual([
    'Max health',
    'Lob',
    'This file is empty.',
  ]);
  expect(help(SCHEMAS.dungeons.shape.floors)).toBe('How many floors it has.');
});

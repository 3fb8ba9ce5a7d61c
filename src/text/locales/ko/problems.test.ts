import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { describe, expect, it } from 'vitest';
import { untranslated } from '../../../../test/support/korean-problems.ts';
import { ALL_SHAPES } from '../../../../test/support/schema-words.ts';
import { describeExpected } from '../../../content/expectation.ts';
import { KINDS } from '../../../content/kinds.ts';
import { sentencesOf } from '../../phrasebook.ts';
import { problemIn } from '../../problems.ts';
import { particleAfter } from './particles.ts';
import phrases from './problems.json' with { type: 'json' };

const WORDS_PROBLEMS =
  /^(content|formats|app\/(packs|loading)|workshop\/draft)\/|^workshop\/entries\/entry-json/;
const WORDS_OTHER_THINGS = /\.test\.ts$|\/schemas\/|json-schemas|\/tiled\.ts/;
const NO_PROBLEMS = ['error since', '(built in)', 'My Pack', '<script', 'No DTEF tile has the mask'];

/** The fixed stretches of a script's prose, cut where a sentence ends. */
function proseIn(source) {
  const texts = [];
  const take = (stretches) => stretches.join('').includes(' ') && texts.push(...stretches);

  new Visitor({
    Literal: ({ value }) => typeof value === 'string' && take([value]),
    TemplateLiteral: ({ quasis }) => take(quasis.map(({ value }) => value.cooked)),
  }).visit(parseSync('source.ts', source).program);

  return texts.flatMap(sentencesOf).filter((text) => /\b[A-Za-z][a-z]+( |\.?$)/.test(text));
}

const isKnown = (stretch) =>
  Object.keys(phrases).some((phrase) => phrase.includes(stretch.replace(/^[."]+ ?|"$/g, '')));

describe('Korean', () => {
  it('is missed when a problem is new or reworded', () => {
    const source = ['say(`The path $', '{path} leads out of the pack. Bring it back.`, "error")'].join('');
    expect(proseIn(source).filter((stretch) => !isKnown(stretch))).toEqual(['Bring it back.']);
  });

  it('has a phrase for all that the readers and checks can say', () => {
    const files = readdirSync('src', { recursive: true })
      .map((path) => path.replaceAll(sep, '/'))
      .filter((path) => path.endsWith('.ts') && WORDS_PROBLEMS.test(path) && !WORDS_OTHER_THINGS.test(path));
    const lacking = files.flatMap((path) =>
      proseIn(readFileSync(`src/${path}`, 'utf8'))
        .filter((stretch) => !isKnown(stretch) && !NO_PROBLEMS.includes(stretch))
        .map((stretch) => `${path}: ${stretch}`),
    );

    expect(files).toContain('content/checks/conform.ts');
    expect(lacking).toEqual([]);
  });

  it('says what any field takes, and names every kind', () => {
    expect(untranslated([...ALL_SHAPES.map(describeExpected), ...KINDS])).toEqual([]);
  });

  it('fills the gaps of its English, and leaves each particle to its gap', () => {
    const gapsIn = (text) =>
      [...new Set([...text.matchAll(/[{<](\w+)[:}>]/g)].map(([, name]) => name))].sort();

    for (const [english, korean] of Object.entries(phrases)) {
      expect(gapsIn(korean), english).toEqual(gapsIn(english));
      expect(korean).not.toMatch(/\{\w+\}(?:[이가을를은는와과로]|으로)(?![가-힣])/);
      for (const [, pair] of korean.matchAll(/\{\w+:([^}]+)\}/g))
        expect(pair.split('/')).toContain(particleAfter('물', pair));
    }
  });
});

it.each([
  [
    '"maxHealth" must be a number above 0 and at most 1,000, but it is -3.',
    '"maxHealth"에는 0 초과 1,000 이하의 숫자를 써야 하는데, 지금은 -3입니다.',
  ],
  [
    'Item 2 of "enemies" must be a name from the monsters or an object, but it is a list of 3.',
    '"enemies"의 2번째 항목에는 몬스터의 ID나 객체를 써야 하는데, 지금은 항목이 3개인 목록입니다.',
  ],
  [
    'There is no "고블린" among the monsters. Did you mean "고블린_궁수"?',
    '몬스터 중에 "고블린"이 없습니다. 혹시 "고블린_궁수"인가요?',
  ],
  [
    String.raw`"name" was "A. \"B\", and is now {x} $&", and is now empty.`,
    String.raw`"name" 값이 "A. \"B\", and is now {x} $&"에서 빈 값으로 바뀌었습니다.`,
  ],
  [
    'Expected a comma, or a ] to close what was opened on line 2, but the text ends.',
    '쉼표나, 2행에서 연 것을 닫는 ] 괄호가 와야 하는데, 내용이 끝났습니다.',
  ],
  ['This cannot be read: Failed to fetch', '읽을 수 없습니다: Failed to fetch'],
  ['Something odd. This file is empty.', 'Something odd. 빈 파일입니다.'],
])('translates %s', (english, korean) => {
  expect(problemIn('ko', english)).toBe(korean);
});

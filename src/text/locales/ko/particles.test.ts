import { describe, expect, it } from 'vitest';
import { Translator } from '../../translator.ts';
import { functions } from './functions.ts';
import { particleAfter } from './particles.ts';

const AFTER = { vowel: '가 를 는 와 로', rieul: '이 을 은 과 로', consonant: '이 을 은 과 으로' };

const WORDS = {
  vowel: [
    ...['궁수', '“동굴 입구”', '지도(작은 것)', '불이야!'],
    ...['2', '4', '5', '9', '12', '0.5', '1.25', '1,000,000,000,000', '30%', 'B3F', 'PP'],
    ...['Archer', 'Wizard', 'Ghost', 'Boat', 'Ada', 'ARCHER', '', '…'],
  ],
  rieul: [
    ...['해골', '‘동굴’', '[물]', '동굴 (지하 2층)', '해골'.normalize('NFD')],
    ...['1', '7', '8', '21', '101', '0.7', '-8', '×1'],
    ...['Skull', 'Beetle', 'URL', 'Mark R', 'VR'],
  ],
  consonant: [
    ...['고블린', '「물약」', '"검".', '(갑옷)'],
    ...['0', '3', '6', '10', '20', '40', '100', '500', '1,000', '2000', '20,000', '200000000', '2.0'],
    ...['Goblin', 'Golem', 'Slime', 'King', 'Bat', 'Rock', 'Bishop', 'BGM', 'Goblin 3'],
  ],
};

describe.each(Object.entries(WORDS))('a word that ends in a %s', (sound, words) => {
  it.each(words)('takes its particles: %j', (word) => {
    const pairs = ['이/가', '을/를', '은/는', '과/와', '으로/로'];
    expect(pairs.map((pair) => particleAfter(word, pair)).join(' ')).toBe(AFTER[sound]);
  });
});

describe('a message', () => {
  const say = (pattern, variables) =>
    new Translator([{ language: 'ko', sources: [`it = ${pattern}`], functions }]).say('it', variables);

  it.each([
    ['{ JOSA($it, "이/가") } 쓰러졌다.', '고블린', '고블린이 쓰러졌다.'],
    ['{ JOSA($it, "을/를") } 얻었다.', 2000, '2,000을 얻었다.'],
    ['{ JOSA(NUMBER($it, minimumFractionDigits: 1), "으로/로") }', 2, '2.0으로'],
    ['“{ $it }”{ PARTICLE($it, "은/는") }', '궁수', '“궁수”는'],
  ])('joins a particle on: %s', (pattern, it, words) => {
    expect(say(pattern, { it })).toBe(words);
  });

  it('shows a missing variable in braces, as Fluent does', () => {
    expect(say('{ JOSA($nobody, "이/가") } 왔다.', {})).toBe('{$nobody}가 왔다.');
  });

  it('shows where a pair is misspelt', () => {
    expect(say('{ JOSA($it, "이/를") } 왔다.', { it: '궁수' })).toBe('{JOSA()} 왔다.');
  });
});

import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { contentWords, packSources, partsOf, patternsIn } from '../../../test/support/languages.ts';
import { interfaceSources } from '../../../test/support/wording.ts';
import { particleAfter } from './ko/particles.ts';

const english = patternsIn(interfaceSources('en'));
const korean = patternsIn(interfaceSources('ko'));
const koreanContent = patternsIn(packSources(shipped, 'ko'));
const words = contentWords(shipped);

const PLURAL_FORMS = ['one', 'other'];

function differences(wanted, found) {
  return {
    missing: wanted.filter((each) => !found.includes(each)),
    extra: found.filter((each) => !wanted.includes(each)),
  };
}

function expectSame(wanted, found) {
  expect(differences([...wanted], [...found])).toEqual({ missing: [], extra: [] });
}

/** What `pick` finds in the messages that both languages have, each with its message's id. */
function inMessages(patterns, pick) {
  const shared = [...patterns].filter(([id]) => english.has(id) && korean.has(id));
  return shared.flatMap(([id, pattern]) =>
    partsOf(pattern).flatMap((part) => pick(part).map((found) => `${id}: ${found}`)),
  );
}

function numbersIn(text) {
  return (String(text).match(/\d+(\.\d+)?/g) ?? []).map(Number).sort((a, b) => a - b);
}

describe('the Korean interface', () => {
  it('has the messages and attributes of the English one', () => {
    expectSame(english.keys(), korean.keys());
  });

  it('uses the same variables', () => {
    const variable = (part) => (part?.type === 'var' ? [`$${part.name}`] : []);
    expectSame(inMessages(english, variable), inMessages(korean, variable));
  });

  it('has the same variants, plurals apart', () => {
    const keys = (part) =>
      (part?.variants ?? [])
        .map(({ key }) => key.value)
        .filter((key) => typeof key === 'string' && !PLURAL_FORMS.includes(key));
    expectSame(inMessages(english, keys), inMessages(korean, keys));
  });
});

describe('the shipped content', () => {
  it('has Korean for everything that a player reads, and nothing else', () => {
    expectSame(
      words.map(({ id }) => id),
      koreanContent.keys(),
    );
  });

  it('has no Korean that is left in English', () => {
    expect([...koreanContent].filter(([, text]) => !/[가-힣]/.test(text))).toEqual([]);
  });

  it('gives the same numbers in both languages', () => {
    const translated = words.filter(({ id }) => koreanContent.has(id));
    const differing = translated.filter(
      ({ id, english }) => String(numbersIn(english)) !== String(numbersIn(koreanContent.get(id))),
    );
    expect(differing.map(({ id, english }) => [id, english, koreanContent.get(id)])).toEqual([]);
  });

  it("quotes only numbers that are in the entry's own data", () => {
    const strays = words.flatMap(({ id, english, entry }) => {
      const data = partsOf(entry).filter((part) => typeof part === 'number');
      // Shares are told as percentages, and long times in minutes.
      const known = data.flatMap((value) => [Math.abs(value), Math.round(value * 100), value / 60]);
      return numbersIn(english)
        .filter((number) => !known.includes(number))
        .map((number) => `${id}: ${number}`);
    });
    expect(strays).toEqual([]);
  });
});

describe('Korean files', () => {
  const sources = [...interfaceSources('ko'), ...packSources(shipped, 'ko')];
  const source = sources.join('\n');

  it('have no message that is doubled, or that fails to parse', () => {
    const written = [...source.matchAll(/^([a-z][\w-]*) *=/gim)].map(([, id]) => id);
    const parsed = [...patternsIn(sources).keys()].map((id) => id.split('.')[0]);

    expect(written.filter((id, index) => written.indexOf(id) !== index)).toEqual([]);
    expectSame(written, parsed);
  });

  it('never guess the particle after a variable', () => {
    const guessed =
      /\$\w+ *\}[”’"']?(?:[이가을를은는와과로]|으로)(?![가-힣])|[이을은와과]\([가를는과와]\)|\(으\)로/;
    expect(source.split('\n').filter((line) => guessed.test(line))).toEqual([]);
  });

  it('ask only for pairs of particles that exist', () => {
    const calls = partsOf([...korean.values()]).filter((part) => ['JOSA', 'PARTICLE'].includes(part?.name));

    expect(calls.length).toBeGreaterThan(0);
    for (const { args } of calls)
      expect(args[1].value.split('/')).toContain(particleAfter('물', args[1].value));
  });
});

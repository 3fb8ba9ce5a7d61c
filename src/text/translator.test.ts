import { FluentResource } from '@fluent/bundle';
import { describe, expect, it } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import { interfaceSources } from '../../test/support/wording.ts';
import { translatorFor } from './languages.ts';

const BUILT_IN = {
  en: { sources: ['hello = Hello, { $name }.\nbye = Goodbye.'] },
  eo: {
    sources: ['hello = Saluton, { SHOUT($name) }.'],
    functions: { SHOUT: ([name]) => name.toUpperCase() },
  },
};

function speaking(language, ...locales) {
  const fromPacks = locales.map(([language, source]) => ({ pack: 'test', language, source }));
  return translatorFor(language, BUILT_IN, { ...shipped, locales: fromPacks });
}

describe('a translator', () => {
  it("calls its language's functions, and falls back on English, then on the id", () => {
    const text = speaking('eo');
    expect(['hello', 'bye', 'nothing'].map((id) => text.say(id, { name: 'Ada' }))).toEqual([
      'Saluton, ADA.',
      'Goodbye.',
      'nothing',
    ]);
  });

  it('lets a pack replace any message, and a later pack an earlier one', () => {
    expect(speaking('en', ['en', 'bye = Farewell.'], ['en', 'bye = So long.']).say('bye')).toBe('So long.');
  });

  it('keeps the parts of a message that a later pack leaves out', () => {
    const text = speaking('en', ['en', 'it = A\n    .one = B\n    .two = C'], ['en', 'it =\n    .two = D']);
    expect(['it', 'it.one', 'it.two'].map((id) => text.say(id))).toEqual(['A', 'B', 'D']);
  });

  it('names content from its JSON, unless a locale of that language does', () => {
    const locale = ['eo', 'monsters-goblin_scout = Koboldo\n    .description = Verda.'];
    const text = speaking('eo', locale);

    expect([text.name('monsters', 'goblin_scout'), text.description('monsters', 'goblin_scout')]).toEqual([
      'Koboldo',
      'Verda.',
    ]);
    expect(speaking('en', locale).name('monsters', 'goblin_scout')).toBe(
      shipped.monsters.get('goblin_scout').displayName,
    );
  });

  it('translates the parts of an event one by one', () => {
    const { id, name, choices } = shipped.events.all[0];
    const text = speaking('eo', [
      'eo',
      `events-${id} =\n    .text = T\n    .choice-2 = C\n    .outcome-2-1 = O`,
    ]);

    expect([text.eventText(id), text.eventChoice(id, 1), text.eventOutcome(id, 1, 0)]).toEqual([
      'T',
      'C',
      'O',
    ]);
    expect([text.name('events', id), text.eventChoice(id, 0)]).toEqual([name, choices[0].label]);
  });

  it("shows a pack's faulty message as best it can", () => {
    expect(speaking('en', ['en', 'bye = Bye, { $nobody }.\n= broken {']).say('bye')).toBe('Bye, {$nobody}.');
  });
});

it('has no English message that is doubled, or that fails to parse', () => {
  const source = interfaceSources('en').join('\n');
  const written = [...source.matchAll(/^([a-z][\w-]*) *=/gim)].map(([, id]) => id);

  expect(written.filter((id, index) => written.indexOf(id) !== index)).toEqual([]);
  expect(new FluentResource(source).body.map(({ id }) => id)).toEqual(written);
});

it('lays a message over an earlier one of the same file, part by part', () => {
  const text = speaking('en', ['en', 'rat = Rat\n  .note = Small.\nrat = Big Rat']);
  expect([text.say('rat'), text.say('rat.note')]).toEqual(['Big Rat', 'Small.']);
});

import { FluentResource } from '@fluent/bundle';
import { translatorFor } from '../../src/text/languages.ts';
import { functions } from '../../src/text/locales/ko/functions.ts';
import { interfaceSources } from './wording.ts';

const BUILT_IN = {
  en: { sources: interfaceSources('en') },
  ko: { sources: interfaceSources('ko'), functions },
};

export function speaking(language, content) {
  return translatorFor(language, BUILT_IN, content);
}

/** Every message and attribute as Fluent parsed it, by `id` or `id.attribute`. */
export function patternsIn(sources) {
  const messages = sources.flatMap((source) => new FluentResource(source).body);

  return new Map(
    messages.flatMap(({ id, value, attributes }) => [
      ...(value === null ? [] : [[id, value]]),
      ...Object.entries(attributes).map(([name, pattern]) => [`${id}.${name}`, pattern]),
    ]),
  );
}

/** A pattern and everything in it, however deep: pieces of text, variables, calls and choices. */
export function partsOf(pattern) {
  const inner = pattern !== null && typeof pattern === 'object' ? Object.values(pattern) : [];
  return [pattern, ...inner.flatMap(partsOf)];
}

function wordsOfEntry(id, entry) {
  const choices = (entry.choices ?? []).flatMap(({ label, outcomes }, choice) => [
    [`${id}.choice-${choice + 1}`, label],
    ...outcomes.map(({ text }, outcome) => [`${id}.outcome-${choice + 1}-${outcome + 1}`, text]),
  ]);
  return [
    [id, entry.displayName ?? entry.name],
    [`${id}.description`, entry.description],
    [`${id}.rule`, entry.rule],
    [`${id}.text`, entry.text],
    ...choices,
  ];
}

/** Everything in the packs' JSON that a player reads, with the id of the message that translates it. */
export function contentWords(content) {
  const catalogues = Object.entries(content).filter(([, catalogue]) => Array.isArray(catalogue.all));

  return catalogues.flatMap(([kind, { all }]) =>
    all.flatMap((entry) =>
      wordsOfEntry(`${kind}-${entry.id}`, entry)
        .filter(([, english]) => english)
        .map(([id, english]) => ({ id, english, entry })),
    ),
  );
}

export function packSources(content, language) {
  return content.locales.filter((locale) => locale.language === language).map(({ source }) => source);
}

import { readdirSync, readFileSync } from 'node:fs';
import { translatorFor } from '../../src/text/languages.ts';
import { shipped } from './content.ts';

/** The interface's own Fluent files in one language. */
export function interfaceSources(language) {
  const folder = new URL(`../../src/text/locales/${language}/`, import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith('.ftl'));
  return names.map((name) => readFileSync(new URL(name, folder), 'utf8'));
}

export const english = translatorFor('en', { en: { sources: interfaceSources('en') } }, shipped);

import type { Content } from '../content/content.ts';
import { BASE_LANGUAGE } from '../text/languages.ts';
import { LANGUAGES } from './language.ts';
import { settings } from './settings.ts';

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** The interface's own languages, and any that a pack brings. */
export function languagesOf(content?: Content): string[] {
  const fromPacks = content?.locales.map(({ language }) => language) ?? [];
  return [...new Set([...LANGUAGES, ...fromPacks])].filter(isLanguageTag);
}

/** The player's language, if the game speaks it. */
export function languageFor(content?: Content): string {
  const { language } = settings.value;
  return languagesOf(content).includes(language) ? language : BASE_LANGUAGE;
}

import MESSAGE_FILES from 'virtual:message-files';
import type { Content } from '../content/content.ts';
import { BASE_LANGUAGE, type InterfaceWording, translatorFor } from '../text/languages.ts';
import kit from '../text/locales/en/kit.ftl?raw';
import shell from '../text/locales/en/shell.ftl?raw';
import { translator } from '../ui/kit/text.ts';
import { settings } from './settings.ts';

/** Enough to say that something has gone wrong, when no language has arrived. */
const FALLBACK_MESSAGES = [kit, shell];

/** A language whose messages call functions exports them from a `functions.ts` beside those messages. */
const FUNCTIONS = import.meta.glob<InterfaceWording['functions']>('../text/locales/*/functions.ts', {
  import: 'functions',
});

/** The languages that the interface is written in. */
export const LANGUAGES: readonly string[] = [...new Set([BASE_LANGUAGE, ...Object.keys(MESSAGE_FILES)])];

const wordings = new Map<string, Promise<InterfaceWording>>();

/** A language that only a pack brings has no messages here. */
async function fetchSources(language: string): Promise<string[]> {
  const address = MESSAGE_FILES[language];
  if (!address) return [];

  const response = await fetch(address);
  if (!response.ok) throw new Error(`The game's text did not load: ${address} gave ${response.status}.`);
  return response.json();
}

async function fetchWording(language: string): Promise<InterfaceWording> {
  const [sources, functions] = await Promise.all([
    fetchSources(language),
    FUNCTIONS[`../text/locales/${language}/functions.ts`]?.(),
  ]);
  return { sources, functions };
}

/** Each is fetched once, unless that fails. */
function wordingOf(language: string): Promise<InterfaceWording> {
  const wording = wordings.get(language) ?? fetchWording(language);

  wordings.set(language, wording);
  wording.catch(() => wordings.delete(language));
  return wording;
}

let latestRequest = 0;

/**
 * Puts all text on screen into `language`. Call it again once there is content, for its names and locales.
 * `more` gives the messages of a page that is not the game.
 */
export async function setLanguage(
  language: string,
  content?: Content,
  more = (_language: string): string[] => [],
): Promise<void> {
  const request = ++latestRequest;

  if (request === 1) {
    const sources = [...FALLBACK_MESSAGES, ...more(BASE_LANGUAGE)];
    translator.value = translatorFor(BASE_LANGUAGE, { [BASE_LANGUAGE]: { sources } });
  }

  const [own, base] = await Promise.all([wordingOf(language), wordingOf(BASE_LANGUAGE)]);
  if (request !== latestRequest) return;

  const builtIn = {
    [language]: { ...own, sources: [...own.sources, ...more(language)] },
    [BASE_LANGUAGE]: { ...base, sources: [...base.sources, ...more(BASE_LANGUAGE)] },
  };
  translator.value = translatorFor(language, builtIn, content);
  document.documentElement.lang = language;
}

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

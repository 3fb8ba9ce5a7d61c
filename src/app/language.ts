import MESSAGE_FILES from 'virtual:message-files';
import type { Signal } from '@preact/signals';
import type { Content } from '../content/content.ts';
import { BASE_LANGUAGE, type InterfaceWording, translatorFor } from '../text/languages.ts';
import kit from '../text/locales/en/kit.ftl?raw';
import shell from '../text/locales/en/shell.ftl?raw';
import type { Translator } from '../text/translator.ts';

/** Bundled with the script, so that an error can be shown even if no language downloads. */
const FALLBACK_MESSAGES = [kit, shell];

/** A language whose messages call functions exports them from a `functions.ts` beside those messages. */
const FUNCTIONS = import.meta.glob<InterfaceWording['functions']>('../text/locales/*/functions.ts', {
  import: 'functions',
});

/** The languages that the interface is written in. */
const LANGUAGES: readonly string[] = [...new Set([BASE_LANGUAGE, ...Object.keys(MESSAGE_FILES)])];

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

/** The messages, in one language, of a page that is not the game. */
export type ExtraMessages = (language: string) => string[];

/** Keeps a translator in the language that was last asked for, in whatever order the downloads finish. */
export class LanguageLoader {
  private readonly translator: Signal<Translator>;
  private readonly extra: ExtraMessages;
  private latestRequest = 0;

  constructor(translator: Signal<Translator>, extra: ExtraMessages = () => []) {
    const sources = [...FALLBACK_MESSAGES, ...extra(BASE_LANGUAGE)];

    this.translator = translator;
    this.extra = extra;
    translator.value = translatorFor(BASE_LANGUAGE, { [BASE_LANGUAGE]: { sources } });
  }

  async load(language: string, content?: Content): Promise<void> {
    const request = ++this.latestRequest;
    const [own, base] = await Promise.all([wordingOf(language), wordingOf(BASE_LANGUAGE)]);
    if (request !== this.latestRequest) return;

    const builtIn = {
      [language]: { ...own, sources: [...own.sources, ...this.extra(language)] },
      [BASE_LANGUAGE]: { ...base, sources: [...base.sources, ...this.extra(BASE_LANGUAGE)] },
    };
    this.translator.value = translatorFor(language, builtIn, content);
    document.documentElement.lang = language;
  }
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

import type { Content } from '../content/content.ts';
import { BASE_LANGUAGE, type InterfaceWording, translatorFor } from '../text/languages.ts';
import { translator } from '../ui/kit/text.ts';

const ENGLISH = import.meta.glob<string>(['../text/locales/en/*.ftl', '!**/workshop.ftl'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const ON_DEMAND = import.meta.glob<string>(
  ['../text/locales/*/*.ftl', '!../text/locales/en/*', '!**/workshop.ftl'],
  {
    query: '?raw',
    import: 'default',
  },
);

/** A language whose messages call functions exports them from a `functions.ts` beside those messages. */
const FUNCTIONS = import.meta.glob<InterfaceWording['functions']>('../text/locales/*/functions.ts', {
  import: 'functions',
});

function languageOf(path: string): string {
  return path.split('/').at(-2) ?? BASE_LANGUAGE;
}

/** The languages that the interface is written in. */
export const LANGUAGES: readonly string[] = [
  ...new Set([BASE_LANGUAGE, ...Object.keys(ON_DEMAND).map(languageOf)]),
];

function loadAll<T>(files: Record<string, () => Promise<T>>, language: string): Promise<T[]> {
  const wanted = Object.entries(files).filter(([path]) => languageOf(path) === language);
  return Promise.all(wanted.map(([, load]) => load()));
}

let latestRequest = 0;

/**
 * Puts all text on screen into `language`. Call it again once there is content, for its names and locales.
 * `more` gives the messages of a page that is not the game.
 */
export async function speak(
  language: string,
  content?: Content,
  more = (_language: string): string[] => [],
): Promise<void> {
  const request = ++latestRequest;
  const [sources, [functions]] = await Promise.all([
    loadAll(ON_DEMAND, language),
    loadAll(FUNCTIONS, language),
  ]);
  if (request !== latestRequest) return;

  const builtIn = {
    [language]: { sources: [...sources, ...more(language)], functions },
    [BASE_LANGUAGE]: { sources: [...Object.values(ENGLISH), ...more(BASE_LANGUAGE)] },
  };
  translator.value = translatorFor(language, builtIn, content);
  document.documentElement.lang = language;
}

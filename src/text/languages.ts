import type { Content } from '../content/content.ts';
import { functions as english } from './locales/en/articles.ts';
import { Translator, type Wording } from './translator.ts';

/** Every message exists in this language, so it fills the gaps of all others. */
export const BASE_LANGUAGE = 'en';

/** The interface's own messages in one language, and the functions that they call. */
export type InterfaceWording = Omit<Wording, 'language'>;

/** The interface's messages under the packs', in `language` and then in English. */
export function translatorFor(
  language: string,
  builtIn: Readonly<Record<string, InterfaceWording>>,
  content?: Content,
): Translator {
  const wordings = [...new Set([language, BASE_LANGUAGE])].map((each) => {
    const fromPacks = (content?.locales ?? []).filter((locale) => locale.language === each);
    const sources = [...(builtIn[each]?.sources ?? []), ...fromPacks.map((locale) => locale.source)];
    return {
      language: each,
      sources,
      functions: each === BASE_LANGUAGE ? english : builtIn[each]?.functions,
    };
  });
  return new Translator(wordings, content);
}

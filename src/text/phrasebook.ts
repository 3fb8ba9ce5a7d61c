const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;

/** What stands in quotes is someone's own text, so no sentence or gap ends inside it. */
const SENTENCE = new RegExp(`(?:${QUOTED}|.)+?(?:[.?](?= )|$)`, 'gs');
const GAP_TEXT = `(?:${QUOTED}|[^"])+?`;

/** A value that reads the same in every language. */
const LITERAL = new RegExp(String.raw`^(?:${QUOTED}|-?(?:\d[\d.e+-]*|Infinity)|true|false|null)$`, 's');

const ENGLISH_GAP = /(\{\w+\}|<\w+>)/;
const TRANSLATED_GAP = /\{(\w+)(?::([^}]+))?\}/g;

interface Phrase {
  pattern: RegExp;
  /** The gaps that hold another phrase. */
  nested: string[];
  fixedLength: number;
  translation: string;
}

export function sentencesOf(message: string): string[] {
  return (message.match(SENTENCE) ?? []).map((sentence) => sentence.trim());
}

function phraseOf([english, translation]: [string, string]): Phrase {
  const parts = english.split(ENGLISH_GAP);
  const isGap = (index: number) => index % 2 === 1;
  const source = parts.map((part, index) =>
    isGap(index) ? `(?<${part.slice(1, -1)}>${GAP_TEXT})` : part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
  );

  return {
    pattern: new RegExp(`^${source.join('')}$`, 's'),
    nested: parts
      .filter((part, index) => isGap(index) && part.startsWith('<'))
      .map((gap) => gap.slice(1, -1)),
    fixedLength: parts.filter((_, index) => !isGap(index)).join('').length,
    translation,
  };
}

/**
 * Translates a pack's problems by their English. The loader can then stay in one language, which the command line and
 * the library promise, and a page fetches another only when it has a problem to show.
 */
export class Phrasebook {
  private readonly phrases: Phrase[];
  private readonly ending: (word: string, form: string) => string;

  /**
   * In an English phrase, `{gap}` holds any text, and `<gap>` a literal or another phrase. Its translation places
   * either as `{gap}`, or as `{gap:form}` to add what `ending` gives.
   */
  constructor(phrases: Record<string, string>, ending: Phrasebook['ending']) {
    // Where two fit, the one that leaves less to its gaps is meant.
    this.phrases = Object.entries(phrases)
      .map(phraseOf)
      .sort((a, b) => b.fixedLength - a.fixedLength);
    this.ending = ending;
  }

  /** A sentence that it does not know, such as a browser's own error, stays in English. */
  translate(message: string): string {
    return sentencesOf(message)
      .map((sentence) => this.find(sentence) ?? sentence)
      .join(' ');
  }

  /** The translation of one sentence or phrase. */
  find(english: string): string | undefined {
    for (const { pattern, nested, translation } of this.phrases) {
      const match = pattern.exec(english);
      if (!match) continue;

      const gaps: Record<string, string | undefined> = { ...match.groups };
      for (const name of nested) {
        const text = gaps[name] ?? '';
        gaps[name] = LITERAL.test(text) ? text : this.find(text);
      }
      if (Object.values(gaps).includes(undefined)) continue;

      return translation.replace(TRANSLATED_GAP, (_, name, form) => {
        const word = gaps[name] ?? '';
        return form ? word + this.ending(word, form) : word;
      });
    }
    return undefined;
  }
}

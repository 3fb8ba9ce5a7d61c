import type { Path } from '../../content/editing/values.ts';
import { type Schema, shapeOf } from '../../content/shape.ts';
import { problemIn } from '../../text/problems.ts';
import { useText } from '../../ui/kit/text.ts';

/** Names go by key and choices by value, or by `parent.key` where that means something else. Help goes by its English. */
type FieldTexts = Record<'names' | 'choices' | 'help', Record<string, string>>;

const FIELDS = import.meta.glob<FieldTexts>('../../text/locales/*/fields.json', {
  import: 'default',
  eager: true,
});

/** `maxHealth` gives `Max health`. */
function englishNameOf(key: string): string {
  const words = key.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  return (words.charAt(0).toUpperCase() + words.slice(1)).replace(/\bpp\b/i, 'PP');
}

function lookUp(table: Record<string, string> = {}, path: Path): string | undefined {
  const keys = path.filter((step) => typeof step === 'string');
  const key = [keys.slice(-2).join('.'), keys.at(-1) ?? ''].find((each) => Object.hasOwn(table, each));
  return key && table[key];
}

/** What the schemas and the loader say in English, in a designer's language. */
export function wordsIn(language: string) {
  const fields = FIELDS[`../../text/locales/${language}/fields.json`];

  /** `Max health`, or `Skills 2`. */
  function name(path: Path): string {
    const last = path.at(-1) ?? '';
    if (typeof last === 'number') return `${name(path.slice(0, -1))} ${last + 1}`;
    return lookUp(fields?.names, path) ?? englishNameOf(last);
  }

  return {
    name,

    /** The value stays on show, because JSON, sheets and problems all go by it. */
    choice(path: Path, value: string): string {
      const word = lookUp(fields?.choices, [...path, value]);
      return word ? `${word} (${value})` : value;
    },

    help(schema: Schema): string | undefined {
      const { description } = shapeOf(schema);
      return description && (fields?.help[description] ?? description);
    },

    problem: (message: string) => problemIn(language, message),
  };
}

export function useWords(): ReturnType<typeof wordsIn> {
  return wordsIn(useText().language);
}

import { distance } from 'fastest-levenshtein';
import { quoted } from '../formats/located.ts';

const LONGEST_WORD = 64;
const LETTERS_PER_TYPO = 3;
const MOST_TYPOS = 4;

/** The option that a word is probably a slip for. */
export function nearMiss(
  word: string,
  options: Iterable<string>,
  mostTypos = Math.ceil(word.length / LETTERS_PER_TYPO),
): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;

  const typed = word.toLowerCase();
  let allowed = Math.min(MOST_TYPOS, mostTypos);
  let nearest: string | undefined;

  for (const option of options) {
    if (Math.abs(option.length - typed.length) > allowed) continue;

    const typos = distance(typed, option.toLowerCase());
    if (typos > allowed) continue;

    nearest = option;
    allowed = typos - 1;
    if (typos <= 1) break;
  }
  return nearest;
}

/** A sentence to add to a message, or nothing. */
export function didYouMean(word: string, options: Iterable<string>): string {
  const meant = nearMiss(word, options);
  return meant === undefined ? '' : ` Did you mean ${quoted(meant)}?`;
}

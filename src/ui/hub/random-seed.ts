const CONSONANTS = 'bdfghklmnprstvz';
const VOWELS = 'aeiou';
const SYLLABLES = 5;

function pick(letters: string): string {
  return letters.charAt(Math.floor(Math.random() * letters.length));
}

/** A seed that can be read aloud, such as `kovamiretu`. */
export function randomSeed(): string {
  return Array.from({ length: SYLLABLES }, () => pick(CONSONANTS) + pick(VOWELS)).join('');
}

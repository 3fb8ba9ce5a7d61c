import { josa, numberToHangul } from 'es-hangul';

type Pair = Parameters<typeof josa.pick>[1];

const PAIRS: readonly Pair[] = [
  '이/가',
  '을/를',
  '은/는',
  '와/과',
  '으로/로',
  '으로서/로서',
  '으로써/로써',
  '으로부터/로부터',
  '이나/나',
  '이란/란',
  '이랑/랑',
  '이라/라',
  '이에요/예요',
  '아/야',
];

/** A particle depends only on whether the last sound is a vowel, ㄹ or another consonant. */
const VOWEL = '아';
const RIEUL = '알';
const CONSONANT = '안';

/** More digits than this do not fit in a number exactly. */
const MOST_DIGITS = 15;

/** How Koreans say the end of a word in Latin letters. The first match holds; all else ends in a vowel. */
const LATIN_ENDINGS: readonly (readonly [ending: RegExp, sound: string])[] = [
  // Initials are spelt out: 엘, 알, 엠, 엔.
  [/(?<![A-Z][AEIOU]|[a-z])[LR]$/, RIEUL],
  [/(?<![a-z])[MN]$/, CONSONANT],
  [/(?<![a-z])[A-Z]$/, VOWEL],
  [/le?$/i, RIEUL],
  [/(?:[mn]e?|ng)$/i, CONSONANT],
  // A stop closes the syllable only after a short vowel: Bat is 뱃, but Boat is 보트.
  [/(?<![aeiou])[aeiou](?:[bckpt]|ck)$/i, CONSONANT],
];

/** Quotes, full stops and a closing aside in brackets are not read aloud. */
function spokenPart(word: string): string {
  const withoutAside = word.normalize('NFC').replace(/(?<=\S)\s*\([^()]*\)$/, '');
  return withoutAside.replace(/[^\p{L}\p{N}%]+$/u, '');
}

function readingOfNumber(written: string): string {
  // Digits after a point are read one by one.
  const digits = /\.\d+$/.test(written) ? written.slice(-1) : written.replace(/\D/g, '');
  return numberToHangul(Number(digits.slice(-MOST_DIGITS)));
}

/** Hangul that ends in the same sound as `word`. */
function readingOf(word: string): string {
  const spoken = spokenPart(word);
  if (/[가-힣]$/.test(spoken)) return spoken;

  const [number] = spoken.match(/\d[\d,.]*$/) ?? [];
  if (number) return readingOfNumber(number);

  return LATIN_ENDINGS.find(([ending]) => ending.test(spoken))?.[1] ?? VOWEL;
}

/** The one of a pair such as "을/를", written either way round, that follows `word`. */
export function particleAfter(word: string, written: string): string {
  const reversed = written.split('/').reverse().join('/');
  const pair = PAIRS.find((each) => each === written || each === reversed);
  if (!pair) throw new RangeError(`"${written}" is not one of the pairs ${PAIRS.join(', ')}.`);

  return josa.pick(readingOf(word), pair);
}

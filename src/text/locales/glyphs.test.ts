import { readFileSync } from 'node:fs';
import { convert } from 'fontverter';
import { Blob, Face } from 'harfbuzzjs';
import { expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { contentWords, packSources, partsOf, patternsIn } from '../../../test/support/languages.ts';
import { interfaceSources } from '../../../test/support/wording.ts';
import fields from './ko/fields.json' with { type: 'json' };
import problems from './ko/problems.json' with { type: 'json' };

const OWN_NAMES = readFileSync('examples/own-names/locales/ko.ftl', 'utf8');

async function lettersOf(file) {
  const font = await convert(readFileSync(`src/ui/kit/fonts/${file}.woff2`), 'sfnt');
  return [...new Face(new Blob(font)).collectUnicodes()].map((code) => String.fromCodePoint(code));
}

function textsIn(sources) {
  return [...patternsIn(sources)].map(([id, pattern]) => {
    const pieces = partsOf(pattern).filter((part) => typeof part === 'string');
    return [id, pieces.join('').replaceAll('\n', '')];
  });
}

const TEXTS = {
  en: [...textsIn(interfaceSources('en')), ...contentWords(shipped).map(({ id, english }) => [id, english])],
  ko: [
    ...textsIn([...interfaceSources('ko'), ...packSources(shipped, 'ko'), OWN_NAMES]),
    ...[problems, ...Object.values(fields)].flatMap(Object.entries),
  ],
};

// The file of rare syllables is left out, so that no shipped text makes a player download it.
const FILES = { en: ['latin'], ko: ['latin', 'hangul'] };

it.each([
  ['galmuri9', 'en'],
  ['galmuri11', 'en'],
  ['galmuri9', 'ko'],
  ['galmuri11', 'ko'],
])('%s has every character of the text in %s', async (face, language) => {
  const letters = new Set();
  for (const part of FILES[language]) {
    for (const letter of await lettersOf(`${face}-${part}`)) letters.add(letter);
  }

  const lacking = TEXTS[language].flatMap(([id, text]) =>
    [...text].filter((letter) => !letters.has(letter)).map((letter) => `${id}: ${letter}`),
  );
  expect(lacking).toEqual([]);
});

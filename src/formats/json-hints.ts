import type { BadToken } from './json-tokens.ts';
import { quoted } from './located.ts';

const HINTS: [RegExp, string][] = [
  [/^['‘’“”„]/, 'JSON takes only straight double quotes.'],
  [/^(true|false|null)$/i, 'Write true, false and null in lower case.'],
  [/^[+.]\d|^-?\d/, 'Write numbers like 0.5, with a point and nothing else.'],
  [/^\s/, 'That is a special kind of space: type an ordinary one.'],
  [/^#/, 'A comment starts with //.'],
  [/^\p{L}/u, 'Keys and text need double quotes around them.'],
];

/** What is wrong, and how to mend it. Sound files never need these words, so they are loaded on demand. */
export function explain({ token, expected }: BadToken): string {
  if (expected === undefined) return faultInText(token);

  const found = token === '' ? 'the text ends' : `found ${token.startsWith('"') ? 'text' : quoted(token)}`;
  const [, hint = ''] = HINTS.find(([pattern]) => pattern.test(token)) ?? [];
  return `Expected ${expected}, but ${found}. ${hint}`.trim();
}

function faultInText(token: string): string {
  if (token.length === 1 || !token.endsWith('"') || token.endsWith('\\"')) {
    return 'This text has no closing double quote on its line.';
  }
  return token.includes('\\')
    ? 'This text has a backslash that starts no escape. Write \\\\ for a backslash, or use / in a path.'
    : 'This text holds a tab or another control character. Write \\t for a tab.';
}

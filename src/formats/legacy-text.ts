// In a browser this is the built-in decoder. Node 20's own garbles part of CP949, so there it is the library's.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { FormatError } from './format-error.ts';
import { quoted } from './located.ts';
import type { DecodedText } from './text.ts';

/** The names that Windows users know, which the web's list of encodings lacks. */
const ALIASES = new Map([
  ['cp949', 'euc-kr'],
  ['uhc', 'euc-kr'],
  ['cp932', 'shift_jis'],
  ['cp936', 'gbk'],
  ['cp950', 'big5'],
]);

export function decodeLegacyText(bytes: Uint8Array, encoding?: string): DecodedText {
  if (encoding === undefined) return guess(bytes);

  const text = decodeAs(bytes, encoding);
  if (text === undefined) throw new FormatError(`This file is not valid ${encoding} text.`);
  return { text };
}

export function decoderFor(encoding: string) {
  try {
    return new TextDecoder(ALIASES.get(encoding.toLowerCase()) ?? encoding, { fatal: true });
  } catch {
    throw new FormatError(`There is no encoding ${quoted(encoding)}. Try cp949, windows-1252 or shift_jis.`);
  }
}

function decodeAs(bytes: Uint8Array, encoding: string): string | undefined {
  const decoder = decoderFor(encoding);

  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

function guess(bytes: Uint8Array): DecodedText {
  const korean = decodeAs(bytes, 'cp949');
  if (korean !== undefined && readsAsKorean(korean)) return { text: korean, guessed: 'CP949' };

  return { text: decoderFor('windows-1252').decode(bytes), guessed: 'Windows-1252' };
}

/** Western accents read as CP949 give lone characters inside Latin words, where Korean has words of its own. */
function readsAsKorean(text: string): boolean {
  let balance = 0;

  for (const { 0: run, index } of text.matchAll(/\P{ASCII}+/gu)) {
    const neighbours = `${text[index - 1]}${text[index + run.length] ?? ''}`;
    const isStray = run.length === 1 && index > 0 && /[a-z]/i.test(neighbours);
    balance += /[가-힣]/.test(run) && !isStray ? run.length : -1;
  }
  return balance > 0;
}

// How the first release read text that is not plain Unicode. Its packs rely on these guesses. Add no more.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { FormatError } from '../format-error.ts';
import { quoted } from '../located.ts';
import type { DecodedText } from '../text.ts';

/** The names that Windows users know, which the web's list of encodings lacks. */
const ALIASES = new Map([
  ['cp949', 'euc-kr'],
  ['uhc', 'euc-kr'],
  ['cp932', 'shift_jis'],
  ['cp936', 'gbk'],
  ['cp950', 'big5'],
]);

const SAMPLE_BYTES = 512;
const DOS_END_OF_FILE = '\x1a';

export function guessText(bytes: Uint8Array, encoding?: string): DecodedText {
  const declared = getBOMEncoding(bytes) ?? bareUtf16(bytes);
  const unicode = decodeAs(bytes, declared ?? 'utf-8');
  if (unicode !== undefined) return { text: tidied(unicode) };
  if (declared) throw new FormatError(`This file starts as ${declared.toUpperCase()} text, but is damaged.`);

  const { text, guessed } = encoding ? { text: decodeAs(bytes, encoding) } : guessCodePage(bytes);
  if (text === undefined) throw new FormatError(`This file is not valid ${encoding} text.`);
  return { text: tidied(text), guessed };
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

export function guessCodePage(bytes: Uint8Array): DecodedText {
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

/** Keys and punctuation are ASCII, so in UTF-16 every other byte of them is zero. */
function bareUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const isMostlyZero = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;

  if (isMostlyZero(0) === isMostlyZero(1)) return undefined;
  return isMostlyZero(1) ? 'utf-16le' : 'utf-16be';
}

function tidied(text: string): string {
  const nul = text.indexOf('\0');
  if (nul !== -1) {
    const line = text.slice(0, nul).replace(/[^\n]+/g, '').length + 1;
    const message = 'There is a NUL character here, so this is not a text file, or it is damaged.';
    throw new FormatError(message, { line, column: nul - text.lastIndexOf('\n', nul) });
  }

  // A tool that does not know of byte order marks adds its own before the old one.
  const unmarked = text.replace(/^\uFEFF+/, '');
  return unmarked.endsWith(DOS_END_OF_FILE) ? unmarked.slice(0, -1) : unmarked;
}

import { FormatError } from './format-error.ts';

// Every host has this, but the language itself does not.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export interface DecodedText {
  text: string;
  /** The encoding's name, when nothing in the bytes vouches for it. */
  guessed?: string;
}

const BYTE_ORDER_MARKS = [
  { encoding: 'utf-8', mark: [0xef, 0xbb, 0xbf] },
  { encoding: 'utf-16le', mark: [0xff, 0xfe] },
  { encoding: 'utf-16be', mark: [0xfe, 0xff] },
];

const SAMPLE_BYTES = 512;

/**
 * `encoding` takes the place of a guess. Unicode is recognised with or without it, so that one choice can serve
 * a pack whose files were saved by different programs.
 */
export async function decodeText(bytes: Uint8Array, encoding?: string): Promise<DecodedText> {
  const declared = BYTE_ORDER_MARKS.find(({ mark }) => startsWith(bytes, mark))?.encoding ?? bareUtf16(bytes);
  const text = decodeUnicode(bytes, declared ?? 'utf-8');

  if (text !== undefined) return { text: tidied(text) };
  if (declared) throw new FormatError(`This file starts as ${declared.toUpperCase()} text, but is damaged.`);

  const { decodeLegacyText } = await import('./legacy-text.ts');
  const decoded = decodeLegacyText(bytes, encoding);
  return { ...decoded, text: tidied(decoded.text) };
}

export function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

function decodeUnicode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Keys and punctuation are ASCII, so in UTF-16 every other byte of them is zero. */
function bareUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const isMostlyZero = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;

  if (isMostlyZero(0) === isMostlyZero(1)) return undefined;
  return isMostlyZero(1) ? 'utf-16le' : 'utf-16be';
}

const DOS_END_OF_FILE = '\x1a';

function tidied(text: string): string {
  const nul = text.indexOf('\0');
  if (nul !== -1) {
    const position = { line: lineAt(text, nul), column: nul - text.lastIndexOf('\n', nul) };
    throw new FormatError(
      'There is a NUL character here, so this is not a text file, or it is damaged.',
      position,
    );
  }

  // A tool that does not know of byte order marks adds its own before the old one.
  const unmarked = text.replace(/^\uFEFF+/, '');
  return unmarked.endsWith(DOS_END_OF_FILE) ? unmarked.slice(0, -1) : unmarked;
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text[at] === '\n') line += 1;
  return line;
}

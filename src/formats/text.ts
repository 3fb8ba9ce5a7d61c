// In a browser this is the built-in decoder. Node 20's own garbles part of CP949, so there it is the library's.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

export interface DecodedText {
  text: string;
  /** The encoding's name, when nothing in the bytes vouches for it. */
  guessed?: string;
}

/** Sound Unicode text has no NUL, DOS end of file, second byte order mark or undecodable byte. */
const SIGNS_OF_TROUBLE = ['\0', '\x1a', '\uFEFF', '\uFFFD'];

/** `encoding` is for bytes that are not Unicode, so one choice serves a pack whose files came from several programs. */
export async function decodeText(bytes: Uint8Array, encoding?: string): Promise<DecodedText> {
  const text = legacyHookDecode(bytes);
  if (!SIGNS_OF_TROUBLE.some((sign) => text.includes(sign))) return { text };

  return (await import('./compat/text-guesses.ts')).guessText(bytes, encoding);
}

export function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

import { strToU8 } from 'fflate';

/** As UTF-8. */
export function encodeText(text: string): Uint8Array {
  return strToU8(text);
}

/** Indented, for people to read and edit. */
export function encodeJson(value: unknown): Uint8Array {
  return encodeText(`${JSON.stringify(value, null, 2)}\n`);
}

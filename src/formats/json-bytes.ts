import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { isFields } from './patch.ts';

/** JSON in which bytes stand as `{ "$base64": "…" }`. */
export function toJsonWithBytes(value: unknown): string {
  return JSON.stringify(value, (_, held) =>
    held instanceof Uint8Array ? { $base64: toBase64(held) } : held,
  );
}

export function fromJsonWithBytes(text: string): unknown {
  return JSON.parse(text, (_, held) =>
    isFields(held) && typeof held.$base64 === 'string' ? fromBase64(held.$base64) : held,
  );
}

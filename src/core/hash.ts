export type Digest = [number, number, number, number];

/** 128 bits that depend on every character of the text. It tells runs apart; it keeps no secrets. */
export function digest(text: string): Digest {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = 0x299f31d0;
  let d = 0x452821e6;

  for (let index = 0; index < text.length; index++) {
    a = scramble(a ^ text.charCodeAt(index));
    b = (Math.imul(b, 0x01000193) + a) | 0;
    c = Math.imul(c ^ a, 0x2c1b3c6d) ^ (c >>> 15);
    d = (Math.imul(d ^ b, 0x297a2d39) + c) | 0;
  }

  a = scramble(a + d);
  b = scramble(b + a);
  c = scramble(c + b);
  return [a, b, c, scramble(d + c)];
}

/** Flips about half of the bits for any one bit flipped in its input. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** Sixteen hex digits for any JSON value, whatever the order of its keys. */
export function hashOf(value: unknown): string {
  return digest(JSON.stringify(value, withSortedKeys))
    .slice(2)
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

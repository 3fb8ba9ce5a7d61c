/** Red, green and blue, each a whole number from 0 to 255. */
export type Colour = readonly [red: number, green: number, blue: number];

export function hex(digits: string): Colour {
  if (!/^#?[0-9a-f]{6}$/i.test(digits)) throw new Error(`"${digits}" is not a colour of six hex digits.`);

  const value = Number.parseInt(digits.slice(-6), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

/** Colours from hex digits with spaces between them. */
export function hexes(list: string): Colour[] {
  return list.trim().split(/\s+/).map(hex);
}

/** `from` at an amount of 0, `to` at 1. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  const channel = (index: 0 | 1 | 2) => Math.round(from[index] + (to[index] - from[index]) * amount);
  return [channel(0), channel(1), channel(2)];
}

/** The colour of outlines and pupils. */
export const INK = hex('120c1c');

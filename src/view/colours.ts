/** What each colour means, wherever it shows. */
export const COLOURS = {
  unexplored: 0x07070f,
  ink: 0x120c1c,
  white: 0xffffff,
  cream: 0xfff3a8,
  gold: 0xf7c948,
  ember: 0xff9d3c,
  danger: 0xff6a5a,
  dangerFill: 0xc4102e,
  wound: 0x7a1f3d,
  health: 0x8cc44a,
  healing: 0xa8f08a,
  sight: 0xe6d8ff,
  sightFill: 0x6c44f0,
  magic: 0xdf8cff,
  abyss: 0x24163f,
  shield: 0x5cb0f7,
  frost: 0xbfeaff,
  starlight: 0x8ffff0,
  spark: 0xffe066,
  dull: 0xa2b5cf,
  /** Multiplies whoever no light reaches. */
  unlit: 0x8088c0,
  smoke: 0x66789c,
  earth: 0x4f2e2a,
  dust: 0xb5a68f,
} as const;

export type Channels = readonly [red: number, green: number, blue: number];

/** From `#rrggbb`, as packs write colours. */
export function colourOf(text: string): number {
  return Number.parseInt(text.slice(1), 16);
}

export function channelsOf(colour: number): Channels {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

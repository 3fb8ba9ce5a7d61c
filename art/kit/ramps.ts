import { clamp } from '../../src/core/numbers.ts';
import { type Colour, hexes, INK } from './colour.ts';

/** Shades of one material, from dark to light. */
export type Ramp = readonly Colour[];

/** Every sprite takes its materials from these, which is what makes them look like one family. */
export const RAMPS = {
  red: hexes('3d1230 7a1f3d b8323f e8583f ff9a62'),
  gold: hexes('4d2a22 8f5226 d18e2e f7c948 fff3a8'),
  skin: hexes('4a2434 8f4a45 cf8560 f5bd8c ffe6c2'),
  green: hexes('17332f 285c38 4a8f3c 8cc44a d6ee82'),
  teal: hexes('10304a 14607a 1c9ca0 4ad9bd c2ffe6'),
  violet: hexes('24163f 45286e 7143a3 a672d4 dfb5f5'),
  pink: hexes('4a1548 8f2468 d6428a ff80a8 ffcfd6'),
  steel: hexes('1f2238 3c4666 66789c a2b5cf e8f2fa'),
  bone: hexes('40323f 7a6a6b b5a68f e3d8b8 fffbea'),
  wood: hexes('2b1a22 4f2e2a 7d4c33 ad7847 d9ac6c'),
  blue: hexes('171c4d 233c94 2f6fd6 5cb0f7 bfeaff'),
} satisfies Record<string, Ramp>;

export type Material = keyof typeof RAMPS;

/** A step of a ramp, rounded down. Steps beyond either end give that end. */
export function shade(ramp: Ramp, step: number): Colour {
  return ramp[clamp(Math.floor(step), 0, ramp.length - 1)] ?? INK;
}

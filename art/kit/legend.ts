import { type Colour, hex, INK } from './colour.ts';
import { type Material, RAMPS } from './ramps.ts';

/**
 * What the letters of a text grid mean. Each key is a run of letters that climbs a ramp:
 * `{ abcde: 'blue', vw: 'red 2' }` makes a to e the five blues, and v and w steps 2 and 3 of red.
 * A list of colours can stand in for a ramp.
 */
export type Legend = Record<string, Material | `${Material} ${0 | 1 | 2 | 3 | 4}` | readonly Colour[]>;

/** Ink, and the colours of things that shine, which every grid may use. */
const COMMON_LETTERS: Record<string, Colour> = {
  K: INK,
  W: hex('ffffff'),
  Y: hex('ffe066'),
  O: hex('ff9d3c'),
  C: hex('8ffff0'),
  X: hex('ff4d4d'),
};

export function coloursOf(legend: Legend): Map<string, Colour> {
  const colours = new Map(Object.entries(COMMON_LETTERS));

  for (const [letters, source] of Object.entries(legend)) {
    const shades = typeof source === 'string' ? shadesFrom(source) : source;

    [...letters].forEach((letter, index) => {
      const colour = shades[index];
      if (!colour) throw new Error(`The legend's "${letters}" runs past the end of its ramp at "${letter}".`);
      colours.set(letter, colour);
    });
  }
  return colours;
}

function shadesFrom(source: string): readonly Colour[] {
  const [material, firstStep = 0] = source.split(' ');
  return RAMPS[material as Material].slice(Number(firstStep));
}

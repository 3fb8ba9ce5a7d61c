import { type Colour, hex } from '../kit/colour.ts';
import { coloursOf } from '../kit/legend.ts';
import { Picture } from '../kit/picture.ts';
import { RAMPS } from '../kit/ramps.ts';
import { ball, type Point } from '../kit/shapes.ts';
import { around, grain } from './brush.ts';

export interface Lamp {
  at: Point;
  reach: number;
  colour: Colour;
}

export const FIRELIGHT = hex('ffa030');
export const CAVE_LIGHT = hex('40e8a0');

const MOONLIGHT = hex('55649c');
/** Light falls off in a few flat bands, which suits the pixels and keeps the file small. */
const BANDS = 5;
/** The ground is seen at a slant, so a pool of light is wider than it is tall. */
const FORESHORTENING = 1.5;

/** Flames, lit glass and the cave's depths keep their own colours at night. */
const SHINING = new Set([...coloursOf({}).values(), ...RAMPS.teal].map(String));

/** The land, painted in daylight colours, as it looks by the moon and the lamps. */
export function atNight(land: Picture, lamps: Lamp[]): Picture {
  const night = new Picture(land.width, land.height);
  const kinds = [FIRELIGHT, CAVE_LIGHT].map((tint) => ({
    tint,
    sources: lamps.filter(({ colour }) => colour === tint),
  }));

  land.forEach((x, y, colour) => {
    if (!colour) return;

    const glows = kinds.map(({ tint, sources }) => ({ tint, strength: strengthAt(x, y, sources) }));
    const channel = (index: 0 | 1 | 2) => {
      const lamplight = glows.reduce((sum, { tint, strength }) => sum + tint[index] * strength, 0);
      return Math.min(
        255,
        Math.round((colour[index] * (MOONLIGHT[index] + lamplight * 0.85)) / 255 + lamplight * 0.12),
      );
    };
    night.set(x, y, SHINING.has(String(colour)) ? colour : [channel(0), channel(1), channel(2)]);
  });
  return night;
}

function strengthAt(x: number, y: number, lamps: Lamp[]): number {
  const total = lamps.reduce((sum, { at, reach }) => {
    const distance = Math.hypot(x - at[0], (y - at[1]) * FORESHORTENING);
    return sum + Math.max(0, 1 - distance / reach) ** 1.3;
  }, 0);
  if (total === 0) return 0;

  return Math.min(1, Math.floor(total * BANDS * 1.2 + grain(x / 4, y / 2) * 0.3 + 0.3) / BANDS);
}

/** The glow in the air round a flame. */
export function paintHalo(scene: Picture, at: Point, radius: number, colour: Colour): void {
  for (const ring of [ball(at, radius), ball(at, radius * 0.6)]) {
    around(at, radius, (x, y) => ring(x + 0.5, y + 0.5) && scene.set(x, y, colour, 0.12));
  }
}

import type { Cell } from '../../core/cell.ts';
import { type Direction, OFFSETS } from '../../core/direction.ts';
import { COLOURS } from '../colours.ts';
import { CELL } from '../space.ts';
import { CLEAR, paintBitmap, pixelOf } from './bitmap.ts';
import { characterBitmap, type Glyph, glyphBitmap, inked } from './glyphs.ts';
import { cloudBitmap, FRAMES, fireBitmap, pitBitmap, prowlerBitmap, puddleBitmap } from './hazards.ts';
import { type Texture, TextureCache } from './textures.ts';

const STRIPE_PERIOD = 8;
const HALO_BANDS = 4;

/** A gaze fans out from a little before the eyes, 60 degrees to each side, and fades in bands. */
const GAZE_START = 8;
const GAZE_SPREAD = Math.sqrt(3);
const GAZE_BAND = 12;
const GAZE_ROUNDING = 18;
const LONE_ROUNDING = 4;

/** How many pixels inside a patch a pixel of one of its cells lies, given the sides on which the patch ends. */
function depthIn(ends: readonly Direction[], x: number, y: number): number {
  // A cell that sticks out alone stays square, or a slanting beam would become a row of bubbles.
  const rounding = ends.length > 2 ? LONE_ROUNDING : GAZE_ROUNDING;
  const curve = (side: Direction, gap: number) => (ends.includes(side) ? Math.max(0, rounding - gap) : 0);
  const across = Math.max(curve('west', x), curve('east', CELL - x));
  const down = Math.max(curve('north', y), curve('south', CELL - y));

  return rounding - Math.hypot(across, down);
}

const white = (opacity: number) => (opacity > 0 ? pixelOf(COLOURS.white, opacity) : CLEAR);

/** The view's own marks and particles. They lie on the art's pixel grid, and most are white, to be tinted. */
export class Shapes {
  private readonly cache = new TextureCache();

  /** A tick in each corner of a cell. */
  get corners(): Texture {
    return this.square('corners', (x, y) => {
      const insets = [Math.min(x, CELL - 1 - x), Math.min(y, CELL - 1 - y)];
      return Math.min(...insets) === 2 && Math.max(...insets) < 5 ? 1 : 0;
    });
  }

  /** Diagonal stripes, which creep along by one pair as `share` goes from 0 to 1. */
  stripes(share: number): Texture {
    const shift = Math.floor(share * STRIPE_PERIOD);

    return this.square(`stripes ${shift}`, (x, y) =>
      (x + y + shift) % STRIPE_PERIOD < STRIPE_PERIOD / 2 ? 1 : 0.7,
    );
  }

  /** One cell of the beam of someone's gaze, by where it lies from theirs and the sides on which the beam ends. */
  gaze(offset: Cell, facing: Direction, ends: readonly Direction[]): Texture {
    const way = OFFSETS[facing];

    return this.cache.get(`gaze ${offset.x} ${offset.y} ${facing} ${ends}`, () =>
      paintBitmap(CELL, CELL, (x, y) => {
        const east = (offset.x - 0.5) * CELL + x + 0.5;
        const south = (offset.y - 0.5) * CELL + y + 0.5;
        const forward = east * way.x + south * way.y - GAZE_START;
        const aside = Math.abs(east * way.y + south * way.x);
        const distance = Math.hypot(forward, aside);

        const depth = Math.min((forward * GAZE_SPREAD - aside) / 2 + 1, depthIn(ends, x + 0.5, y + 0.5));
        if (depth < 0) return pixelOf(COLOURS.sightFill, 0.22);
        if (depth < 1) return pixelOf(COLOURS.sight, 0.95);
        return pixelOf(COLOURS.sightFill, Math.max(0.4, 0.68 - Math.floor(distance / GAZE_BAND) * 0.06));
      }),
    );
  }

  /** Fire and clouds loop once as `share` goes from 0 to 1. */
  fire(share: number): Texture {
    const frame = Math.floor(share * FRAMES);
    return this.cache.get(`fire ${frame}`, () => fireBitmap(frame));
  }

  cloud(share: number): Texture {
    const frame = Math.floor(share * FRAMES);
    return this.cache.get(`cloud ${frame}`, () => cloudBitmap(frame));
  }

  /** `mask` says which of its neighbours it joins, as in a tileset. */
  puddle(mask: number, colour: number): Texture {
    return this.cache.get(`puddle ${mask} ${colour}`, () => puddleBitmap(mask, colour));
  }

  pit(mask: number): Texture {
    return this.cache.get(`pit ${mask}`, () => pitBitmap(mask));
  }

  get prowler(): Texture {
    return this.cache.get('prowler', prowlerBitmap);
  }

  glyph(glyph: Glyph, direction: Direction = 'east'): Texture {
    return this.cache.get(`${glyph} ${direction}`, () => glyphBitmap(glyph, direction));
  }

  /** A glyph with an outline. */
  badge(glyph: Glyph, direction: Direction = 'east'): Texture {
    return this.cache.get(`inked ${glyph} ${direction}`, () => inked(glyphBitmap(glyph, direction), 'cut'));
  }

  character(character: string, size: number): Texture {
    return this.cache.get(`character ${character} ${size}`, () => characterBitmap(character, size));
  }

  disc(radius: number, squash = 1): Texture {
    return this.round('disc', radius, squash, (outward) => (outward(0) <= 1 ? 1 : 0));
  }

  ring(radius: number, squash = 1): Texture {
    return this.round('ring', radius, squash, (outward) => (outward(0) <= 1 && outward(1) > 1 ? 1 : 0));
  }

  /** Light that fades outward in bands. */
  halo(radius: number): Texture {
    return this.round('halo', radius, 1, (outward) => {
      const band = Math.ceil((1 - outward(0)) * HALO_BANDS) / HALO_BANDS;
      return band * Math.abs(band);
    });
  }

  destroy(): void {
    this.cache.destroy();
  }

  private square(key: string, opacityAt: (x: number, y: number) => number): Texture {
    return this.cache.get(key, () => paintBitmap(CELL, CELL, (x, y) => white(opacityAt(x, y))));
  }

  /** `outward` is 0 in the middle and 1 on the rim of the oval, once that is shrunk by `inset` pixels. */
  private round(
    name: string,
    radius: number,
    squash: number,
    opacityAt: (outward: (inset: number) => number) => number,
  ): Texture {
    const wide = Math.max(1, Math.round(radius));
    const high = Math.max(1, Math.round(wide * squash));

    return this.cache.get(`${name} ${wide} ${high}`, () =>
      paintBitmap(2 * wide, 2 * high, (x, y) =>
        white(
          opacityAt((inset) =>
            Math.hypot((x + 0.5 - wide) / (wide - inset), (y + 0.5 - high) / (high - inset)),
          ),
        ),
      ),
    );
  }
}

import { describe, expect, it } from 'vitest';
import { alphaOf, CLEAR, paintBitmap, pixelAt, pixelOf, redOf } from '../pictures/bitmap.ts';
import { Material } from './pixels.ts';
import { Tileset } from './tileset.ts';

const [WALL, WATER, FLOOR] = [10, 20, 30];
const red = (amount: number) => pixelOf(amount << 16);

/** Each wall and pool tile has a strip of floor down its left side. */
function sheet(size: number) {
  return paintBitmap(18 * size, 8 * size, (x) =>
    red(x % size === 0 ? FLOOR : [WALL, WATER, FLOOR][Math.floor(x / size / 6)]!),
  );
}

const flat = (pixel: number) => paintBitmap(18, 8, () => pixel);
const CORRIDOR_WALL = { block: 'wall', mask: 68, variant: 0 } as const;

describe('a tileset', () => {
  it.each([8, 24, 48])('of %i px tiles tells floor, top and face apart', (size) => {
    const tile = new Tileset([{ variant: 0, bitmap: sheet(size) }]).tile(CORRIDOR_WALL);
    const materials = [pixelAt(tile, 0, 20), pixelAt(tile, 12, 2), pixelAt(tile, 12, 20)].map(alphaOf);

    expect(materials).toEqual([Material.FLOOR, Material.WALL_TOP, Material.WALL_FACE]);
  });

  it('shows the variant before where one is blank', () => {
    const tileset = new Tileset([
      { variant: 0, bitmap: sheet(24) },
      { variant: 1, bitmap: flat(red(99)) },
      { variant: 2, bitmap: flat(CLEAR) },
    ]);
    const shown = [0, 1, 2].map((variant) =>
      redOf(pixelAt(tileset.tile({ ...CORRIDOR_WALL, variant }), 12, 12)),
    );

    expect(shown).toEqual([WALL, 99, 99]);
  });

  it('loops each overlay by itself, with its frames in the order of their numbers', () => {
    const frame = (layer: number, order: number, ticks: number) => ({
      variant: 0,
      frame: { layer, order, ticks },
      bitmap: flat(red(order)),
    });
    const tileset = new Tileset([
      { variant: 0, bitmap: sheet(8) },
      frame(0, 10, 1),
      frame(0, 2, 2),
      frame(1, 5, 1),
      frame(1, 6, 1),
    ]);
    const shownAt = (tick: number) =>
      tileset.overlaysAt({ ...CORRIDOR_WALL, variant: 2 }, tick).map((tile) => redOf(pixelAt(tile, 0, 0)));

    expect([0, 1, 2, 3].map(shownAt)).toEqual([
      [2, 5],
      [2, 6],
      [10, 5],
      [2, 6],
    ]);
  });
});

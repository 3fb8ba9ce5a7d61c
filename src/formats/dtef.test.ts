import { describe, expect, it } from 'vitest';
import { BLOCKS, joins, MASKS, maskOf, sheetFileOf, tileIndex, tileSizeOf, variantTile } from './dtef.ts';

function maskIn(picture: string): number {
  const rows = picture.split(' ');
  return maskOf((dx, dy) => rows[dy + 1]?.[dx + 1] === '#');
}

describe('a mask', () => {
  it.each([
    ['... .#. ...', 0],
    ['.#. .#. ...', 1],
    ['... ### ...', 68],
    ['.#. .#. .#.', 17],
    ['... .## .##', 28],
    ['##. ##. ...', 193],
    ['### ### ###', 255],
  ])('of %s is %i', (picture, mask) => {
    expect(maskIn(picture)).toBe(mask);
  });

  it('drops a diagonal unless both cells beside it are set', () => {
    expect(maskIn('#.# .#. #.#')).toBe(0);
    expect(maskIn('### .#. ...')).toBe(1);
  });

  it('is one of the 47 in the sheet, whatever the neighbours', () => {
    const masks = Array.from({ length: 256 }, (_, bits) => maskOf((dx, dy) => joins(bits, dx, dy)));

    expect(new Set(masks)).toEqual(new Set(MASKS));
    expect(MASKS).toHaveLength(47);
  });
});

describe('the place of a tile', () => {
  it('is row x 18 + block x 6 + column', () => {
    expect(tileIndex('wall', 28)).toBe(0);
    expect(tileIndex('secondary', 255)).toBe(25);
    expect(tileIndex('floor', 221)).toBe(143);
  });

  it('is its own', () => {
    const places = BLOCKS.flatMap((block) => MASKS.map((mask) => tileIndex(block, mask)));
    expect(new Set(places).size).toBe(3 * 47);
  });

  it('is refused for a mask that no tile has', () => {
    expect(() => tileIndex('wall', 2)).toThrow('No DTEF tile has the mask 2.');
  });
});

describe('a variant', () => {
  const variants = [
    ['a0', 'b0', 'c0'],
    ['a1', 'b1', undefined],
    ['a2', undefined, undefined],
  ];

  it('falls back to the file before where it is blank', () => {
    expect([0, 1, 2].map((index) => variantTile(variants, 2, index))).toEqual(['a2', 'b1', 'c0']);
  });

  it('falls back past a file that is absent', () => {
    expect(variantTile([variants[0], undefined, variants[2]], 2, 1)).toBe('b0');
  });
});

describe('a sheet', () => {
  it('has tiles an eighth of its height', () => {
    expect([tileSizeOf(432, 192), tileSizeOf(288, 128)]).toEqual([24, 16]);
  });

  it('of another shape is refused with its size', () => {
    expect(() => tileSizeOf(400, 192)).toThrow('but this is 400x192');
  });

  it('is known by its name', () => {
    expect(sheetFileOf('Tileset_1.PNG')).toEqual({ variant: 1 });
    expect(sheetFileOf('tileset_0_frame2_10.6.png')).toEqual({
      variant: 0,
      frame: { layer: 2, order: 10, ticks: 6 },
    });
    expect(['tileset.dtef.xml', 'preview.png'].map(sheetFileOf)).toEqual([undefined, undefined]);
  });
});

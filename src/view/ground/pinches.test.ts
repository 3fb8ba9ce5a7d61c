import { expect, it } from 'vitest';
import { alphaOf, paintBitmap, pixelAt, withAlpha } from '../pictures/bitmap.ts';
import { CELL } from '../space.ts';
import { pinchesAt, plugged } from './pinches.ts';
import { Material } from './pixels.ts';

it('finds the corner where two walls alone meet, from each of its four cells and no other', () => {
  const terrain = [...'#..', ...'.#.', ...'.#.'].map((letter) => (letter === '#' ? 'wall' : 'plain'));
  const found = (x, y) => pinchesAt({ width: 3, height: 3, terrain }, { x, y });

  expect([found(0, 0), found(1, 0), found(0, 1), found(1, 1), found(2, 1)]).toEqual([
    [{ x: 1, y: 1 }],
    [{ x: 0, y: 1 }],
    [{ x: 1, y: 0 }],
    [{ x: 0, y: 0 }],
    [],
  ]);
});

it('turns the floor at that corner into wall, and leaves the middle of the cell', () => {
  const all = (material) => paintBitmap(CELL, CELL, () => withAlpha(0x808080, material));
  const tile = plugged(all(Material.FLOOR), [{ x: 1, y: 0 }], all(Material.WALL_TOP));

  expect([pixelAt(tile, CELL - 2, 1), pixelAt(tile, CELL / 2, CELL / 2)].map(alphaOf)).toEqual([
    Material.WALL_TOP,
    Material.FLOOR,
  ]);
});

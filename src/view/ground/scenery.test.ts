import { describe, expect, it } from 'vitest';
import type { Block } from '../../formats/dtef.ts';
import { paintBitmap } from '../pictures/bitmap.ts';
import { CELL } from '../space.ts';
import { decalsAt } from './scenery.ts';

const PLACES = ['floor', 'wallFoot', 'wallFace', 'wallTop'] as const;
const DECALS = PLACES.map((place) => ({
  place,
  bitmap: paintBitmap(8, 8, () => 1),
  weight: 1,
  glow: undefined,
}));
const ROWS: Block[] = ['wall', 'wall', 'floor', 'floor', 'secondary', 'wall'];

/** Every decal of a long stretch of those rows, with its cell. */
function scatterOver(decals = DECALS, seed = 1) {
  return ROWS.flatMap((_, y) =>
    Array.from({ length: 400 }, (_, x) =>
      decalsAt(decals, seed, (_x, row) => ROWS[row] ?? 'wall', x, y).map((placed) => ({ ...placed, x, y })),
    ).flat(),
  );
}

describe('decals', () => {
  it.each([
    ['floor', [2, 3]],
    ['wallFoot', [2]],
    ['wallFace', [1]],
    ['wallTop', [0, 1, 5]],
  ])('for the %s lie only on rows %j', (place, rows) => {
    const placed = scatterOver().filter(({ decal }) => decal.place === place);
    expect([...new Set(placed.map(({ y }) => y))]).toEqual(rows);
  });

  it('at the foot of a wall keep out of the middle of the way', () => {
    const props = scatterOver().filter(({ decal }) => decal.place === 'wallFoot');
    expect(Math.max(...props.map(({ top, y }) => top + 8 - y * CELL))).toBeLessThan(CELL / 3);
  });

  it('line both sides of a corridor that runs north, and leave its middle free', () => {
    const props = Array.from({ length: 200 }, (_, y) =>
      decalsAt(DECALS, 1, (x) => (x === 0 ? 'floor' : 'wall'), 0, y),
    )
      .flat()
      .filter(({ decal }) => decal.place === 'wallFoot');
    const sides = props.map(({ left }) => (left + 8 <= CELL / 4 ? 'west' : left >= CELL * 0.75 && 'east'));

    expect(new Set(sides)).toEqual(new Set(['west', 'east']));
  });

  it('are the same for a seed, and differ between seeds', () => {
    expect(scatterOver()).toEqual(scatterOver());
    expect(scatterOver(DECALS, 2)).not.toEqual(scatterOver());
  });

  it('do not repeat along a corridor', () => {
    const placed = scatterOver().filter(({ y }) => y === 2);
    const stretches = Array.from({ length: 50 }, (_, stretch) =>
      placed
        .filter(({ x }) => x >> 3 === stretch)
        .map(({ left, top }) => [left % (8 * CELL), top])
        .join(),
    );
    expect(new Set(stretches).size).toBe(50);
  });

  it('turn up as often as their weights say', () => {
    const rare = DECALS[0]!;
    const placed = scatterOver([rare, { ...rare, weight: 3 }]);
    expect(placed.filter(({ decal }) => decal === rare).length / placed.length).toBeCloseTo(0.25, 1);
  });

  it('are absent from a biome that lists none', () => {
    expect(scatterOver([])).toEqual([]);
  });
});

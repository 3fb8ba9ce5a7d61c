import { expect, it } from 'vitest';
import { blueOf, redOf } from '../pictures/bitmap.ts';
import { CELL } from '../space.ts';
import { LightField } from './light-field.ts';

const ROW = '#...#...#';
const terrain = [...'#'.repeat(9), ...ROW, ...'#'.repeat(9)].map((sign) => (sign === '#' ? 'wall' : 'plain'));
const layout = { width: 9, height: 3, terrain };
const FLAME = { x: 2, y: 1, radius: 5, colour: 0xff8020 };

function lightOn(x, { lit = [], dark = [] } = {}) {
  const field = new LightField(terrain.length);
  field.update(layout, [FLAME], lit, dark);
  return field.castOn(layout, { x, y: 1 })?.[(CELL / 2) * CELL + CELL / 2] ?? 0;
}

it("lights a room in its source's colour, and nothing behind a wall", () => {
  expect(redOf(lightOn(3))).toBeGreaterThan(3 * blueOf(lightOn(3)));
  expect(lightOn(5)).toBe(0);
});

it('goes by the rules where they differ from the sources that the hero knows of', () => {
  expect(lightOn(3, { dark: [9 + 3] })).toBe(0);
  expect(lightOn(6, { lit: [9 + 6] })).not.toBe(0);
});

it('reports only the cells whose light has changed', () => {
  const field = new LightField(terrain.length);
  expect(field.update(layout, [FLAME], [], [])).toEqual([10, 11, 12]);
  expect(field.update(layout, [FLAME], [], [12])).toEqual([12]);
});

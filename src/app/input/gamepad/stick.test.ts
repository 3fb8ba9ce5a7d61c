import { expect, it } from 'vitest';
import { Stick } from './stick.ts';

function readings(positions, everyMs = 100) {
  const stick = new Stick();
  return positions.map(([x, y], index) => stick.read(x, y, index * everyMs));
}

it('ignores drift, and does not flicker at the edge of the dead zone', () => {
  const tilts = [0.2, 0.45, 0.55, 0.45, 0.55, 0.3, 0.45].map((x) => [x, 0]);
  expect(readings(tilts)).toEqual([null, null, 'east', 'east', 'east', null, null]);
});

it('keeps its direction on a diagonal, until another clearly leads', () => {
  const tilts = [
    [0, -1],
    [0.72, -0.68],
    [0.68, -0.72],
    [0.9, -0.4],
    [0.68, -0.72],
  ];
  expect(readings(tilts)).toEqual(['north', 'north', 'north', 'east', 'east']);
});

it('takes a spring past the middle for nothing, but a push there for a turn', () => {
  expect(
    readings(
      [
        [1, 0],
        [0, 0],
        [-0.6, 0],
        [0, 0],
      ],
      10,
    ),
  ).toEqual(['east', null, null, null]);
  expect(
    readings(
      [
        [1, 0],
        [-1, 0],
        [-1, 0],
      ],
      40,
    ),
  ).toEqual(['east', null, 'west']);
});

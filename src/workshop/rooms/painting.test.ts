import { expect, it } from 'vitest';
import { painted, paintingOf, resized } from './painting.ts';

const room = {
  rows: ['#.###', '#.a.#', '#...#', '#....', '#####'],
  legend: [{ letter: 'a', role: 'brute' }],
};

it('gives a new brush a spare letter, and a known one its own', () => {
  const pit = painted(room, { x: 1, y: 2 }, { tile: 'pit' });
  const both = painted(pit, { x: 2, y: 2 }, { role: 'brute' });

  expect(both.rows[2]).toBe('#ba.#');
  expect(both.legend).toEqual([...room.legend, { letter: 'b', tile: 'pit' }]);
});

it('drops a letter from the legend with its last cell, and changes nothing when it need not', () => {
  expect(painted(room, { x: 2, y: 1 }, '.').legend).toEqual([]);
  expect(painted(room, { x: 2, y: 1 }, { role: 'brute' })).toBe(room);
});

it('moves the far walls with their ways in', () => {
  const larger = resized(room, { width: 7, height: 7 });

  expect(larger.rows).toEqual(['#.#####', '#.a...#', '#.....#', '#......', '#.....#', '#.....#', '#######']);
  expect(resized(larger, { width: 5, height: 5 })).toEqual(room);
});

it('paints on a draft that is ragged or of the wrong shape', () => {
  const ragged = paintingOf({ rows: ['#####', '#'], legend: 'none' });
  expect(painted(ragged, { x: 3, y: 1 }, '.')).toEqual({ rows: ['#####', '###.'], legend: [] });
});

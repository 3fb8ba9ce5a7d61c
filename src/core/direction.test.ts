import { expect, it } from 'vitest';
import { ahead, DIRECTIONS, directionToward, OPPOSITE, SIDES } from './direction.ts';

const here = { x: 5, y: 5 };

it('has x grow to the east and y to the south', () => {
  expect(ahead(ahead(here, 'east'), 'south', 3)).toEqual({ x: 6, y: 8 });
});

it.each(DIRECTIONS)('knows what lies behind and beside %s', (direction) => {
  const turned = (quarters) => DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) % 4];

  expect(ahead(ahead(here, direction), OPPOSITE[direction])).toEqual(here);
  expect(SIDES[direction]).toEqual([turned(3), turned(1)]);
  expect(directionToward(here, ahead(ahead(here, direction, 3), turned(1), 2))).toBe(direction);
});

it('faces a perfect diagonal sideways', () => {
  expect(directionToward(here, { x: 3, y: 3 })).toBe('west');
});

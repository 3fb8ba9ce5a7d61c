import { expect, it } from 'vitest';
import { crossingsOf } from './noise-wave.ts';

it('follows a noise round a corner', () => {
  expect(crossingsOf({ width: 10, height: 10 }, { x: 2, y: 2 }, [22, 21, 23, 33])).toEqual([
    { cell: { x: 1, y: 2 }, steps: 1, direction: 'west' },
    { cell: { x: 3, y: 2 }, steps: 1, direction: 'east' },
    { cell: { x: 3, y: 3 }, steps: 2, direction: 'south' },
  ]);
});

import { expect, it } from 'vitest';
import { fitting, unproject } from './chart.ts';

it.each([11, 41, 255])('fits all of a floor %i cells wide on a screen, and fills most of it', (side) => {
  const screen = { width: 944, height: 720 };
  const projection = fitting({ width: side, height: side }, screen);
  const top = unproject(projection, { x: 0, y: 0 });
  const bottom = unproject(projection, { x: screen.width, y: screen.height });

  expect(Math.max(top.x, top.y)).toBeLessThanOrEqual(-0.499);
  expect(Math.min(bottom.x, bottom.y)).toBeGreaterThanOrEqual(side - 0.501);
  expect(side * projection.cellSize).toBeGreaterThan(0.9 * screen.height);
});

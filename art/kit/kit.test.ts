import { describe, expect, it } from 'vitest';
import { hex, INK } from './colour.ts';
import { Picture } from './picture.ts';
import { RAMPS } from './ramps.ts';
import { Recipe } from './recipe.ts';
import { ball, paired, plate } from './shapes.ts';
import { parseGrid, sprite } from './text-grid.ts';

function silhouette(picture) {
  const rows = Array.from({ length: picture.height }, () => '');
  picture.forEach((_x, y, colour) => {
    rows[y] += colour ? '#' : '.';
  });
  return rows.join(' ');
}

describe('a picture', () => {
  it('blends thin paint with what is under it, and keeps it thin over nothing', () => {
    const picture = new Picture(2, 1);
    picture.set(0, 0, hex('000000'));
    picture.fill(0, 0, 2, 1, hex('c86400'), 0.5);

    expect([...picture.bytes]).toEqual([100, 50, 0, 255, 200, 100, 0, 128]);
  });

  it('does not wrap paint round its edges', () => {
    const picture = new Picture(2, 2);
    picture.set(2, 0, INK);
    picture.set(-1, 1, INK);

    expect(silhouette(picture)).toBe('.. ..');
  });
});

describe('a text grid', () => {
  it('climbs a ramp from the step that the legend names', () => {
    const picture = parseGrid({ ab: 'red 2' }, 'abK');

    expect([0, 1, 2].map((x) => picture.get(x, 0))).toEqual([RAMPS.red[2], RAMPS.red[3], INK]);
  });

  it('mirrors a left half', () => {
    expect(silhouette(parseGrid({}, 'W. .W', true))).toBe('#..# .##.');
  });

  it('stands outlined in the middle of the bottom of its frame', () => {
    expect(silhouette(sprite({}, 'W', { size: 5 }))).toBe('..... ..... ..#.. .###. ..#..');
  });

  it.each([
    ['a ragged row', () => parseGrid({}, 'WW W'), 'Row 2 is 1 wide, but the first is 2'],
    ['an unknown letter', () => parseGrid({}, 'WW Wz'), 'no "z", used in row 2'],
    ['a run longer than its ramp', () => parseGrid({ abc: 'red 3' }, 'a'), 'end of its ramp at "c"'],
    ['a drawing too large for its frame', () => sprite({}, 'WWW', { size: 4 }), '5x3, too large for 4x4'],
  ])('names %s', (_fault, draw, message) => {
    expect(draw).toThrow(message);
  });
});

describe('a recipe', () => {
  const square = (top, bottom) => plate([0, top], [8, top], [8, bottom], [0, bottom]);

  it('lights both of a pair from the top left', () => {
    const picture = new Recipe(24).add('blue', paired(12, ball([6, 6], 5))).render();

    for (const middle of [6, 18]) {
      expect(picture.get(middle - 3, 3)).toEqual(RAMPS.blue[4]);
      expect(picture.get(middle + 2, 8)).toEqual(RAMPS.blue[1]);
    }
  });

  it('shadows the row under a later part, unless the two are joined', () => {
    const rowUnder = (finish) =>
      new Recipe(8).add('red', square(0, 8)).add('blue', square(0, 4), finish).render().get(4, 4);

    expect(rowUnder({})).toEqual(RAMPS.red[1]);
    expect(rowUnder({ joined: true })).toEqual(RAMPS.red[2]);
  });

  it('keeps a marking to the parts under it', () => {
    const picture = new Recipe(8)
      .add('red', square(0, 3))
      .add('blue', square(0, 8), { marking: true })
      .render();

    expect([picture.get(4, 1), picture.get(4, 6)]).toEqual([RAMPS.blue[2], undefined]);
  });
});

import { describe, expect, it } from 'vitest';
import { directionOf, tiltOn, withinRim } from './pad-geometry.ts';

/** Clockwise from the east. */
function at(degrees, distance = 0.8) {
  const angle = (degrees * Math.PI) / 180;
  return { x: Math.cos(angle) * distance, y: Math.sin(angle) * distance };
}

/** The directions that a sliding thumb goes through, each once. */
function slide(tilts) {
  const passed = [];
  for (const tilt of tilts) {
    const direction = directionOf(tilt, passed.at(-1) ?? null);
    if (direction !== passed.at(-1)) passed.push(direction);
  }
  return passed;
}

describe('the thumb pad', () => {
  it('measures from its middle to its rim', () => {
    const pad = { x: 10, y: 600, width: 160, height: 160 };

    expect(tiltOn(pad, 90, 680)).toEqual({ x: 0, y: 0 });
    expect(tiltOn(pad, 170, 640)).toEqual({ x: 1, y: -0.5 });
  });

  it.each([
    [-44, 'east'],
    [44, 'east'],
    [46, 'south'],
    [134, 'south'],
    [136, 'west'],
    [224, 'west'],
    [226, 'north'],
    [314, 'north'],
  ])('takes a touch at %i° as %s, even outside the rim', (degrees, direction) => {
    expect(directionOf(at(degrees), null)).toBe(direction);
    expect(directionOf(at(degrees, 3), null)).toBe(direction);
  });

  it('does nothing in the middle', () => {
    expect(slide([at(0, 0), at(90, 0.2), at(200, 0.27)])).toEqual([null]);
  });

  it('does not flicker for a thumb that trembles on a diagonal, or at the edge of the middle', () => {
    expect(slide([40, 50, 42, 55, 38].map((degrees) => at(degrees)))).toEqual(['east']);
    expect(slide([0.3, 0.25, 0.3, 0.2, 0.3].map((distance) => at(0, distance)))).toEqual(['east']);
  });

  it('follows a thumb round the rim with no stop between directions', () => {
    const circle = Array.from({ length: 73 }, (_, step) => at(step * 5));

    expect(slide(circle)).toEqual(['east', 'south', 'west', 'north', 'east']);
  });

  it('takes no side step when a thumb doubles back a little off the middle', () => {
    const across = Array.from({ length: 21 }, (_, step) => ({ x: 1 - step / 10, y: 0.2 }));

    expect(slide(across)).toEqual(['east', 'west']);
  });

  it('stops when the thumb comes back to the middle', () => {
    expect(slide([at(90), at(90, 0.1)])).toEqual(['south', null]);
  });

  it('keeps the knob on the pad', () => {
    expect(withinRim({ x: 0.3, y: -0.4 })).toEqual({ x: 0.3, y: -0.4 });
    expect(withinRim({ x: 3, y: -4 })).toEqual({ x: 0.6, y: -0.8 });
  });
});

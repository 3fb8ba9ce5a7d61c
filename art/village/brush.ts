import { digest } from '../../src/core/hash.ts';
import type { Colour } from '../kit/colour.ts';
import type { Picture } from '../kit/picture.ts';
import { type Ramp, shade } from '../kit/ramps.ts';
import { ball, limb, type Point } from '../kit/shapes.ts';

/** A fraction that looks random, and is always the same for the same numbers. */
export function grain(...numbers: number[]): number {
  return (digest(numbers.map(Math.floor).join())[3] >>> 0) / 2 ** 32;
}

/** A rolling line between -1 and 1, with a crest about every `length` pixels. */
export function swell(position: number, length: number): number {
  const angle = (position / length) * 2 * Math.PI;
  return 0.6 * Math.sin(angle) + 0.27 * Math.sin(angle * 2.3 + 1) + 0.13 * Math.sin(angle * 5.1 + 2);
}

/** Visits the pixels within reach of a point. */
export function around([x, y]: Point, reach: number, visit: (x: number, y: number) => void): void {
  for (let row = Math.floor(y - reach); row <= y + reach; row++) {
    for (let column = Math.floor(x - reach); column <= x + reach; column++) visit(column, row);
  }
}

export function stroke(picture: Picture, from: Point, to: Point, radius: number, colour: Colour): void {
  const line = limb(from, radius, to, radius);

  around(from, Math.hypot(to[0] - from[0], to[1] - from[1]) + radius, (x, y) => {
    if (line(x + 0.5, y + 0.5)) picture.set(x, y, colour);
  });
}

/** A rough lump lit from the top left, whose shading breaks up in flecks: a boulder or a spray of leaves. */
export function lump(picture: Picture, centre: Point, radius: number, ramp: Ramp, middleStep: number): void {
  const body = ball(centre, radius, radius * 0.8);

  around(centre, radius + 2, (x, y) => {
    const fleck = grain((x + (y & 2)) / 3, y / 2) - 0.5;
    const normal = body(x + fleck * 2.5, y + fleck * 2);
    if (normal) picture.set(x, y, shade(ramp, middleStep - normal[0] * 0.6 - normal[1] * 1.3 + fleck * 0.6));
  });
}

/** Draws a picture with the middle of its bottom edge on a point. */
export function stand(scene: Picture, picture: Picture, [x, y]: Point): void {
  scene.draw(picture, x - Math.floor(picture.width / 2), y - picture.height);
}

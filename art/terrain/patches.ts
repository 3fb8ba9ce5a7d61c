import { scatter, smoothNoise } from '../../src/view/noise.ts';
import { INK } from '../kit/colour.ts';
import { Picture } from '../kit/picture.ts';
import { type Ramp, shade } from '../kit/ramps.ts';
import { floorShade, GAP_STEP } from './floors.ts';
import type { Palette } from './palettes.ts';
import { jointsOf, Tile } from './tile.ts';

function noiseAt(x: number, y: number, size: number, seed: number): number {
  return smoothNoise(x / size, y / size, (column, row) => scatter(column, row, seed));
}

/** 0 in the middle of a picture, and 1 on the oval that touches its sides. */
function outward({ width, height }: Picture, x: number, y: number): number {
  return Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
}

/** A ragged mat that thins out into specks, lit from above. */
export function moss(growth: Ramp, width: number, height: number, seed: number): Picture {
  const picture = new Picture(width, height);
  const covers = (x: number, y: number) =>
    outward(picture, x, y) ** 2 * 0.5 + noiseAt(x, y, 5, seed) * 0.6 + noiseAt(x, y, 1.7, seed + 50) * 0.4 <
    0.68;

  picture.forEach((x, y) => {
    if (!covers(x, y)) return;

    const step = covers(x, y - 1)
      ? 1 + Number(scatter(x >> 1, y, seed) > 0.85)
      : 2 + Number(scatter(x, y, seed) > 0.8);
    picture.set(x, y, shade(growth, covers(x, y + 1) ? step : 0));
  });
  return picture;
}

/** Short blades, scattered over the floor. */
export function tufts(ramp: Ramp, count: number, seed: number): Picture {
  const picture = new Picture(22, 16);

  for (let index = 0; index < count; index++) {
    const x = 2 + scatter(index, 0, seed) * 17;
    const y = 3 + scatter(index, 1, seed) * 12;

    picture.fill(x - 1, y, 3, 1, shade(ramp, 0));
    for (const side of [-1, 1]) picture.set(x + side * (1 + (index % 2)), y - 1, shade(ramp, 2));
    picture.set(x, y - 1, shade(ramp, 1));
    picture.set(x, y - 2, shade(ramp, 3));
  }
  return picture;
}

/** Moss that has crept over a wall's lip and hangs down its face in strands. */
export function drape(growth: Ramp, width: number, seed: number): Picture {
  const picture = new Picture(width, 14);

  for (let x = 0; x < width; x++) {
    const fullness = Math.sin(((x + 0.5) / width) * Math.PI);
    const top = Math.round(3 - fullness * (1 + noiseAt(x, 0, 3, seed) * 3));
    const bottom = Math.round(4 + fullness * scatter(x, 1, seed) * 9);

    for (let y = Math.max(0, top); y <= bottom; y++) {
      const onLip = y <= 3 ? 1.6 + scatter(x, y, seed) * 1.6 : undefined;
      picture.set(x, y, shade(growth, onLip ?? (y === bottom ? 1 : x & 1)));
    }
  }
  return picture;
}

/** A few worn stones, sunk in the floor. */
export function flagstones(palette: Palette, width: number, height: number, seed: number): Picture {
  const picture = new Picture(width, height);
  const tile = new Tile(0, seed);
  const stoneAt = jointsOf((x, y) => tile.stone(x, y, 8, 6, seed * 7));

  picture.forEach((x, y) => {
    const { id, dx, dy, isGap, isTopRim } = stoneAt(x, y);
    const isInside =
      Math.abs(x - dx - width / 2) < width / 2 - 4.5 && Math.abs(y - dy - height / 2) < height / 2 - 3.5;
    if (!isInside) return;

    const tone = id > 0.45 ? 3 : 2.3;
    picture.set(x, y, floorShade(palette, isGap ? GAP_STEP : tone + (isTopRim ? 0.9 : 0)));
  });
  return picture;
}

/** A line that wanders and forks, with a fainter one beneath it. */
export function crack(ramp: Ramp, length: number, seed: number): Picture {
  const picture = new Picture(length, 12);

  const wander = (fromX: number, fromY: number, toX: number, drift: number) => {
    let y = fromY;
    for (let x = fromX; x < toX; x++) {
      y += Math.round((scatter(x, fromX, seed) - 0.5) * 1.9 + drift);
      picture.set(x, y + 1, shade(ramp, 1), 0.5);
      picture.set(x, y, shade(ramp, 0), 0.85);
      if (fromX === 0 && x === length >> 1) wander(x, y, x + 5, seed % 2 === 0 ? 0.7 : -0.7);
    }
  };
  wander(0, 5, length, 0);
  return picture;
}

/** Damp or soot, through which the floor still shows. */
export function stain(width: number, height: number, seed: number): Picture {
  const picture = new Picture(width, height);

  picture.forEach((x, y) => {
    const dryness = outward(picture, x, y) + noiseAt(x, y, 6, seed) * 0.6 + noiseAt(x, y, 2, seed) * 0.35;
    if (dryness < 1.2) picture.set(x, y, INK, dryness < 0.85 ? 0.16 : 0.09);
  });
  return picture;
}

/** Small things strewn over an oval, such as leaves, petals or stars: each a bright pixel and a dim one. */
export function strewn(ramp: Ramp, count: number, seed: number): Picture {
  const picture = new Picture(20, 14);

  for (let index = 0; index < count; index++) {
    const x = 1 + (scatter(index, 0, seed) + scatter(index, 1, seed)) * 8.5;
    const y = 1 + (scatter(index, 2, seed) + scatter(index, 3, seed)) * 5.5;
    const step = 1 + scatter(index, 4, seed) * (ramp.length - 1);

    picture.set(x + 1, y + (index % 2), shade(ramp, step - 1));
    picture.set(x, y, shade(ramp, step));
  }
  return picture;
}

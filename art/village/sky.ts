import { Random } from '../../src/core/random.ts';
import { type Colour, hex, hexes, mix } from '../kit/colour.ts';
import type { Picture } from '../kit/picture.ts';
import { RAMPS, shade } from '../kit/ramps.ts';
import { ball, type Point } from '../kit/shapes.ts';
import { parseGrid } from '../kit/text-grid.ts';
import { around, grain, swell } from './brush.ts';

const NIGHT = hexes('0a0a1e 0d0e28 111333 15193e 1a2049 212854 2a305f 363869 474172 5b4a7a');
const HORIZON = 116;
const MOON: Point = [74, 42];
const MOON_RADIUS = 13;
const MOONLIGHT = hex('bfd4ff');
const STAR_COUNT = 170;

/** Everything behind the village. It is painted in its final colours, since no lamp reaches it. */
export function paintSky(scene: Picture): void {
  scene.forEach((x, y) => {
    const height = (y + 2 * swell(x + y * 9, 150)) / HORIZON;
    scene.set(x, y, shade(NIGHT, Math.max(0, height) ** 1.4 * NIGHT.length));
  });

  paintStars(scene);
  paintMoon(scene);
  paintCloud(scene, [48, 57], 44);
  paintCloud(scene, [112, 72], 30);
  paintCloud(scene, [420, 44], 48);
  paintRidge(scene, (x) => 103 + 17 * swell(x + 135, 170) + 2 * swell(x, 23), hex('2f3566'));
  paintRidge(scene, (x) => 122 + 10 * swell(x + 190, 210) + swell(x, 19), hex('1e2650'));
  paintTreeLine(scene, 144, hex('172244'));
  paintTreeLine(scene, 164, hex('101b36'));
}

function paintStars(scene: Picture): void {
  const random = Random.stream('village', 'stars');

  for (let star = 0; star < STAR_COUNT; star++) {
    const x = random.below(scene.width);
    const y = random.below(HORIZON - 25);
    const behindLogo = Math.abs(x - scene.width / 2) < 110;
    scene.set(x, y, MOONLIGHT, random.pick(behindLogo ? [0.15, 0.3] : [0.25, 0.5, 0.9]));
  }

  const twinkle = parseGrid({ abc: 'steel 1' }, '..a.. ..c.. acWca ..c.. ..a..');
  const twinkles: Point[] = [
    [22, 18],
    [124, 14],
    [372, 20],
    [455, 12],
    [14, 84],
    [350, 66],
  ];
  for (const [x, y] of twinkles) scene.draw(twinkle, x, y);
}

function paintMoon(scene: Picture): void {
  const [moonX, moonY] = MOON;
  const seas = [
    ball([moonX - 4, moonY - 4], 3.5, 3),
    ball([moonX + 4, moonY + 3], 4, 3),
    ball([moonX - 4, moonY + 6], 2),
    ball([moonX + 5, moonY - 6], 1.6),
  ];

  for (const radius of [38, 27, 19]) {
    const halo = ball(MOON, radius);
    around(MOON, radius, (x, y) => halo(x + 0.5, y + 0.5) && scene.set(x, y, MOONLIGHT, 0.05));
  }

  const disc = ball(MOON, MOON_RADIUS);
  around(MOON, MOON_RADIUS, (x, y) => {
    const normal = disc(x + 0.5, y + 0.5);
    if (!normal) return;

    const dim = normal[0] + normal[1] > 0.8 || seas.some((sea) => sea(x + 0.5, y + 0.5));
    scene.set(x, y, mix(shade(RAMPS.steel, 4), shade(RAMPS.steel, 3), dim ? 0.6 : 0));
  });
}

function paintCloud(scene: Picture, [middle, base]: Point, reach: number): void {
  for (let x = middle - reach; x < middle + reach; x++) {
    const fullness = 1 - Math.abs(x - middle) / reach;
    const above = Math.round(fullness * (6 + 3 * Math.abs(Math.sin(x / 5))));

    scene.fill(x, base - above, 1, above + Math.round(fullness * 2) + 1, hex('262c58'));
    scene.set(x, base - above, hex('434d84'));
  }
}

function paintRidge(scene: Picture, skyline: (x: number) => number, colour: Colour): void {
  for (let x = 0; x < scene.width; x++) {
    const top = Math.round(skyline(x));
    const slopeToMoon = skyline(x - 3) - skyline(x + 3);

    scene.fill(x, top, 1, scene.height - top, colour);
    scene.fill(x, top, 1, Math.max(1, Math.round(slopeToMoon * 1.5)), MOONLIGHT, 0.1);
  }
}

function paintTreeLine(scene: Picture, foot: number, colour: Colour): void {
  scene.fill(0, foot, scene.width, scene.height - foot, colour);

  for (let x = 0; x < scene.width; x += 4 + Math.floor(grain(x, foot) * 5)) {
    const height = 10 + Math.floor(grain(foot, x) * 14);

    for (let row = 0; row < height; row++) {
      const reach = Math.floor(row / 4 + (row % 3) / 2);
      scene.fill(x - reach, foot - height + row, 2 * reach + 1, 1, colour);
    }
  }
}

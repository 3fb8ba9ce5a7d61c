import { Random } from '../../src/core/random.ts';
import { hexes, INK } from '../kit/colour.ts';
import type { Picture } from '../kit/picture.ts';
import { RAMPS, shade } from '../kit/ramps.ts';
import { ball, limb, type Point } from '../kit/shapes.ts';
import { parseGrid } from '../kit/text-grid.ts';
import { around, grain, lump, swell } from './brush.ts';

export const CAVE: Point = [404, 186];
export const FIRE: Point = [112, 248];

const GRASS = hexes('1d3f33 285c38 35703a 4a8f3c 6aa844');
const COBBLES = hexes('544441 75625a 8e7a68 a68f76');
const ROCK = hexes('211c2c 352e42 504659 756877 a89aa0');
const MEADOW_TOP = 166;

/** The hearth, the square, and the lanes to the viewer, the cave and each door. */
const PAVING = [
  ball([FIRE[0], FIRE[1] - 3], 21, 9),
  ball([236, 214], 66, 21),
  limb([236, 220], 16, [214, 285], 34),
  limb([280, 216], 10, [356, 212], 9),
  limb([356, 212], 9, [402, 192], 11),
  limb([190, 216], 9, [110, 219], 7),
  limb([110, 219], 7, [72, 204], 7),
  limb([190, 205], 6, [166, 186], 6),
  limb([262, 200], 6, [286, 180], 5),
];

function isPaved(x: number, y: number): boolean {
  return PAVING.some((lane) => lane(x, y));
}

export function paintMeadow(land: Picture): void {
  land.forEach((x, y) => {
    if (y < MEADOW_TOP + 2 * swell(x, 90)) return;

    const patch = swell(x + 30 * swell(y, 31), 130) + swell(y * 4 + x, 97) + (grain(x, 1) - 0.5) * 0.5;
    land.set(x, y, shade(GRASS, 2 + patch * 0.55));
    paintPaving(land, x, y);
  });

  scatterPlants(land);
}

/** Whole stones are in or out, which gives the lanes their broken edges. */
function paintPaving(land: Picture, x: number, y: number): void {
  const [width, height] = y > 238 ? [9, 5] : [7, 4];
  const course = Math.floor(y / height);
  const along = x + Math.floor(grain(course) * width);
  const [inX, inY] = [along % width, y % height];
  const stone = grain(along / width, course);

  if (isPaved(x + 2 * swell(y, 9), y + 1.5 * swell(x, 17))) land.set(x, y, shade(COBBLES, 0));
  if (!isPaved(x - inX + width / 2, y - inY + height / 2) || stone < 0.08) return;

  const corner = (inX === 1 || inX === width - 1) && inY === 1 && stone > 0.4;
  if (inX > 0 && inY > 0 && !corner) land.set(x, y, shade(COBBLES, 1 + stone * 2.4));
}

function scatterPlants(land: Picture): void {
  const random = Random.stream('village', 'plants');
  const legend = { abcde: GRASS, p: 'pink 3', w: 'bone 4' } as const;
  const tufts = ['d...d .d.d. .bdb.', '..e.. d.d.d .dbd.', 'a.a.a .aaa.'];
  const plants = [...tufts, ...tufts, '.p. pwp .p. .a.', 'w... a..w ...a'].map((text) =>
    parseGrid(legend, text),
  );

  for (let count = 0; count < 330; count++) {
    const x = random.below(land.width);
    const y = random.between(MEADOW_TOP + 4, land.height);
    const plant = random.pick(plants);
    if (plant && !isPaved(x + 2, y + 2)) land.draw(plant, x, y);
  }
}

export function hillTop(x: number): number {
  return 182 - 98 / (1 + Math.exp((358 - x) / 15)) + 3 * swell(x, 70);
}

/** A crag of boulders under a cap of turf. */
export function paintHill(land: Picture): void {
  const left = 322;
  const foot = CAVE[1] - 3;

  for (let x = left; x < land.width; x++) {
    const top = Math.round(hillTop(x));
    land.fill(x, top, 1, foot - top, shade(ROCK, 0));
  }

  for (let y = 92; y < foot; y += 11) {
    for (let column = left; column < land.width + 12; column += 15) {
      const x = column + grain(column, y) * 12;
      if (y > hillTop(x) + 6) lump(land, [x, y + grain(y, column) * 6], 8 + grain(x, y) * 6, ROCK, 2.5);
    }
  }

  for (let x = left; x < land.width + 6; x += 5) {
    lump(land, [x, hillTop(x) + 3 + grain(x) * 4], 6 + grain(x, 2) * 4, GRASS, 2.6);
  }
}

/** An arch of dressed stones, with steps going down into the light. */
export function paintCave(land: Picture): void {
  const [middle, foot] = CAVE;
  const spring = foot - 25;
  const opening = 18;
  const arch = opening + 8;

  around([middle, spring], arch + 1, (x, y) => {
    const [across, up] = [x + 0.5 - middle, spring - y];
    const distance = Math.hypot(across, Math.max(0, up));
    if (distance > arch + 1 || y >= foot) return;

    const course = up > 0 ? Math.atan2(up, Math.abs(across)) * 2.87 : up / 8;
    const joint = course - Math.floor(course) < 0.13 || distance > arch;
    const face = distance < opening + 2 ? 4 : 3 + (grain(course, across > 0 ? 1 : 0) - 0.35);
    land.set(x, y, joint ? INK : shade(ROCK, face));

    if (distance < opening) land.set(x, y, caveColour(across, foot - y));
  });
}

function caveColour(across: number, rise: number) {
  const treads = [6, 11, 15, 19, 22, 25];
  const step = treads.findIndex((top) => rise <= top);

  if (step >= 0 && Math.abs(across) < 17 - step * 1.6) {
    const nosing = rise === treads[step];
    const shadow = rise === (treads[step - 1] ?? 0) + 1;
    return shade(RAMPS.teal, nosing ? 4 : shadow ? 1 : 2 + step / 2);
  }

  const depth = Math.hypot(across, (rise - 25) * 0.85);
  return shade(RAMPS.teal, 5.3 - depth / 3.1 - (rise < 24 ? 1 : 0));
}

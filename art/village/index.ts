import { hex, INK } from '../kit/colour.ts';
import { Picture } from '../kit/picture.ts';
import { RAMPS } from '../kit/ramps.ts';
import { ball, type Point } from '../kit/shapes.ts';
import { around, stand } from './brush.ts';
import { CAVE, FIRE, hillTop, paintCave, paintHill, paintMeadow } from './ground.ts';
import { type HousePlan, house } from './house.ts';
import { atNight, CAVE_LIGHT, FIRELIGHT, type Lamp, paintHalo } from './lighting.ts';
import { BARREL, CAMPFIRE, FENCE, GLOWCAPS, LAMP_POST, WELL } from './props.ts';
import { paintSky } from './sky.ts';
import { bush, oak, pine } from './trees.ts';

const WIDTH = 480;
const HEIGHT = 270;
const LAMP_HEIGHT = 30;

const HOUSES: HousePlan[] = [
  { at: [72, 200], bays: 5, storeys: 2, roof: RAMPS.red },
  { at: [172, 184], bays: 3, storeys: 1, roof: RAMPS.steel },
  { at: [286, 178], bays: 3, storeys: 1, roof: RAMPS.wood },
];
const LAMP_POSTS: Point[] = [
  [140, 214],
  [256, 222],
  [330, 205],
];
const GLOWCAP_SPOTS: Point[] = [
  [368, 194],
  [440, 196],
  [456, 214],
  [398, 238],
];
const FIREFLIES: Point[] = [
  [18, 222],
  [44, 236],
  [226, 150],
  [318, 238],
  [352, 150],
  [366, 232],
  [428, 226],
  [462, 168],
];

type Placed = [picture: Picture, foot: Point];

/** The hub's backdrop: a village at night, beside the way down into the maze. */
export function village(): Picture {
  const land = new Picture(WIDTH, HEIGHT);
  paintMeadow(land);
  for (const [x, height] of [
    [378, 34],
    [420, 42],
    [444, 58],
    [470, 48],
  ] as const) {
    stand(land, pine(height), [x, Math.round(hillTop(x)) + 6]);
  }
  paintHill(land);
  paintCave(land);
  paintScenery(land);

  const scene = new Picture(WIDTH, HEIGHT);
  paintSky(scene);
  paintSmoke(scene, [103, 100]);
  paintSmoke(scene, [297, 103]);
  scene.draw(atNight(land, lamps()), 0, 0);

  for (const [x, y] of LAMP_POSTS) paintHalo(scene, [x + 0.5, y - LAMP_HEIGHT], 13, FIRELIGHT);
  for (const [x, y] of FIREFLIES) {
    paintHalo(scene, [x + 0.5, y + 0.5], 3, hex('d6ee82'));
    scene.set(x, y, hex('f4ffb0'));
  }
  return scene;
}

function scenery(): Placed[] {
  const each = (picture: Picture, ...spots: Point[]) => spots.map((spot): Placed => [picture, spot]);

  return [
    ...HOUSES.map((plan): Placed => [house(plan), plan.at]),
    ...each(oak(21), [226, 174]),
    ...each(oak(27), [4, 186]),
    ...each(pine(66), [132, 172], [474, 226]),
    ...each(pine(50), [334, 176], [250, 169]),
    ...each(bush(8), [208, 190], [250, 186], [326, 190], [360, 192], [448, 194], [14, 212]),
    ...each(bush(22), [8, 284], [470, 286]),
    ...each(bush(14), [48, 286], [426, 284], [330, 290]),
    ...each(FENCE, [312, 236], [326, 236], [340, 235], [354, 234], [368, 232], [34, 228], [48, 229]),
    ...each(BARREL, [128, 204], [118, 207], [312, 185]),
    ...each(LAMP_POST, ...LAMP_POSTS),
    ...each(GLOWCAPS, ...GLOWCAP_SPOTS),
    ...each(WELL, [232, 217]),
    ...each(CAMPFIRE, FIRE),
  ];
}

function paintScenery(land: Picture): void {
  const backToFront = scenery().toSorted(([, a], [, b]) => a[1] - b[1]);

  for (const [picture, [x, y]] of backToFront) {
    const shadow = ball([x + 1, y - 2], picture.width * 0.5, 2 + picture.width / 20);
    around([x, y], picture.width, (column, row) => {
      if (shadow(column, row) && land.get(column, row)) land.set(column, row, INK, 0.35);
    });
    stand(land, picture, [x, y]);
  }
}

function lamps(): Lamp[] {
  return [
    ...HOUSES.map(
      ({ at: [x, y], bays }): Lamp => ({ at: [x, y - 6], reach: 22 + bays * 11, colour: FIRELIGHT }),
    ),
    ...LAMP_POSTS.map(([x, y]): Lamp => ({ at: [x, y - 4], reach: 68, colour: FIRELIGHT })),
    ...GLOWCAP_SPOTS.map(([x, y]): Lamp => ({ at: [x, y - 3], reach: 15, colour: CAVE_LIGHT })),
    { at: FIRE, reach: 46, colour: FIRELIGHT },
    { at: [CAVE[0], CAVE[1] - 8], reach: 76, colour: CAVE_LIGHT },
  ];
}

function paintSmoke(scene: Picture, [x, y]: Point): void {
  for (let puff = 0; puff < 6; puff++) {
    const centre: Point = [x + puff * puff * 0.6 + 2 * Math.sin(puff * 2), y - puff * 5];
    const cloud = ball(centre, 2.5 + puff * 0.7, 2.5 + puff * 0.3);
    around(
      centre,
      7,
      (column, row) => cloud(column, row) && scene.set(column, row, hex('a2b5cf'), 0.24 - puff * 0.035),
    );
  }
}

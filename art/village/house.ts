import { INK } from '../kit/colour.ts';
import { outlined } from '../kit/outline.ts';
import { Picture } from '../kit/picture.ts';
import { RAMPS, type Ramp, shade } from '../kit/ramps.ts';
import type { Point } from '../kit/shapes.ts';
import { grain, stand, stroke } from './brush.ts';
import { DOOR, ROUND_WINDOW, WINDOW } from './props.ts';

export interface HousePlan {
  /** The middle of the foot of its front wall. */
  at: Point;
  /** Panels of plaster between the posts. The door takes the middle one, so the count is odd. */
  bays: number;
  storeys: number;
  roof: Ramp;
}

const BAY = 20;
const STOREY = 25;
const FOOTING = 5;
const EAVES = 7;
const ROOF_HEIGHT = 32;
const CHIMNEY_RISE = 9;
const TIMBER = shade(RAMPS.wood, 1);

export function house({ bays, storeys, roof }: HousePlan): Picture {
  const wallTop = CHIMNEY_RISE + ROOF_HEIGHT;
  const picture = new Picture(bays * BAY + 2 * EAVES + 4, wallTop + storeys * STOREY + FOOTING + 1);
  const left = EAVES + 1;

  paintMasonry(picture, [left - 1, picture.height - FOOTING - 1], bays * BAY + 4, FOOTING);

  for (let storey = 0; storey < storeys; storey++) {
    for (let bay = 0; bay < bays; bay++) {
      const isEntrance = storey === storeys - 1 && bay === (bays - 1) / 2;
      paintBay(
        picture,
        [left + bay * BAY, wallTop + storey * STOREY],
        (bay + storey) % 2 === 0 || bays < 4,
        isEntrance,
      );
    }
  }

  picture.fill(left, wallTop, bays * BAY + 2, 3, INK, 0.45);
  paintRoof(picture, roof);
  paintMasonry(picture, [picture.width - 30, 3], 9, 16);
  picture.fill(picture.width - 31, 1, 11, 2, shade(RAMPS.steel, 3));
  paintGable(picture, picture.width / 2 - (bays > 3 ? BAY : 0), roof);
  return outlined(picture);
}

function paintBay(picture: Picture, [left, top]: Point, hasWindow: boolean, isEntrance: boolean): void {
  const middle = left + BAY / 2 + 1;

  picture.fill(left, top, BAY + 2, STOREY, TIMBER);
  picture.fill(left + 2, top + 1, BAY - 2, STOREY - 3, shade(RAMPS.bone, 2));
  picture.fill(left + 3, top + 3, BAY - 3, STOREY - 5, shade(RAMPS.bone, 3));

  if (isEntrance) {
    stand(picture, DOOR, [middle, top + STOREY + FOOTING]);
  } else if (hasWindow) {
    stand(picture, WINDOW, [middle, top + STOREY - 3]);
  } else {
    stroke(picture, [left + 2, top + 2], [left + BAY, top + STOREY - 2], 1, TIMBER);
    stroke(picture, [left + BAY, top + 2], [left + 2, top + STOREY - 2], 1, TIMBER);
  }
}

function paintMasonry(picture: Picture, [left, top]: Point, width: number, height: number): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const along = x + Math.floor(y / 3) * 3;
      const isJoint = y % 3 === 2 || along % 6 === 5;
      picture.set(left + x, top + y, shade(RAMPS.steel, isJoint ? 1 : 2 + grain(along / 6, y / 3) * 1.3));
    }
  }
}

function paintRoof(picture: Picture, roof: Ramp): void {
  for (let row = 0; row < ROOF_HEIGHT; row++) {
    const inset = 1 + Math.round(13 * (1 - row / ROOF_HEIGHT) ** 0.8);
    const course = Math.floor(row / 4);

    for (let x = inset; x < picture.width - inset; x++) {
      const along = x + course * 3;
      const isGap = row % 4 === 3 || (along % 6 === 0 && row % 4 > 0);
      const isMoonlit = row < 2 || x < inset + 2;
      const tile = isGap ? 1 : 2.1 + grain(along / 6, course) * 1.4 - course * 0.07;
      picture.set(x, CHIMNEY_RISE + row, shade(roof, isMoonlit ? 4 : tile));
    }
  }
}

function paintGable(picture: Picture, middle: number, roof: Ramp): void {
  const reach = 17;
  const foot = CHIMNEY_RISE + ROOF_HEIGHT;
  const peak = foot - 23;

  for (let y = peak; y < foot; y++) {
    const half = Math.round((reach * (y - peak)) / (foot - peak));
    picture.fill(middle - half, y, 2 * half, 1, y < foot - 2 ? shade(RAMPS.bone, 3) : TIMBER);
  }

  stand(picture, ROUND_WINDOW, [middle, foot - 3]);

  for (const side of [-1, 1]) {
    const end = middle + side * (reach + 1);
    stroke(picture, [middle, peak + 1], [end, foot], 2, shade(RAMPS.wood, 0));
    stroke(picture, [middle, peak - 1], [end + side, foot - 1], 1.3, shade(roof, side < 0 ? 4 : 3));
  }
}

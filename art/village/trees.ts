import { hexes } from '../kit/colour.ts';
import { outlined } from '../kit/outline.ts';
import { Picture } from '../kit/picture.ts';
import { RAMPS, shade } from '../kit/ramps.ts';
import { grain, lump, stroke } from './brush.ts';

const NEEDLES = hexes('10262c 173d3c 225a4a 3a8060 62ac7c');
const GOLDEN_ANGLE = 2.4;

/** A round mass of leaves. It is painted from the rim inwards, so that sprays overlap like real ones. */
export function bush(radius: number): Picture {
  const spray = Math.max(4, radius / 3.6);
  const middle = Math.ceil(radius + spray + 3);
  const picture = new Picture(2 * middle, Math.ceil(middle * 1.6));
  const sprays = Math.round(2.2 * (radius / spray) ** 2) + 3;

  for (let index = sprays; index >= 0; index--) {
    const reach = Math.sqrt(index / sprays);
    const across = reach * Math.cos(index * GOLDEN_ANGLE + radius);
    const down = reach * Math.sin(index * GOLDEN_ANGLE + radius);
    const size = spray * (0.85 + 0.3 * grain(index, radius));
    const light = 2.1 - across * 0.5 - down * 0.9;
    lump(
      picture,
      [middle + across * radius, (middle + down * radius * 0.95) * 0.8],
      size,
      RAMPS.green,
      light,
    );
  }
  return outlined(picture);
}

export function oak(radius: number): Picture {
  const crown = bush(radius);
  const picture = new Picture(crown.width, crown.height + Math.round(radius * 0.6));
  const [middle, foot] = [picture.width / 2, picture.height - 3];
  const girth = radius / 7;

  stroke(picture, [middle - girth * 2, foot], [middle + girth * 2, foot], 1.6, shade(RAMPS.wood, 1));
  stroke(picture, [middle, foot - girth], [middle + 2, crown.height / 2], girth, shade(RAMPS.wood, 1));
  stroke(
    picture,
    [middle - girth / 2, foot - 1],
    [middle, crown.height / 2],
    girth / 3,
    shade(RAMPS.wood, 2),
  );

  const tree = outlined(picture);
  tree.draw(crown, 0, 0);
  return tree;
}

export function pine(height: number): Picture {
  const middle = Math.ceil(height / 3) + 2;
  const picture = new Picture(2 * middle + 1, height + 6);
  const tier = 8;

  picture.fill(middle - 1, height - 4, 3, 9, shade(RAMPS.wood, 1));

  picture.forEach((x, y) => {
    const across = x - middle;
    const row = y - 1 - Math.floor(grain(x / 2, height) * 3 * Math.min(1, y / tier));
    const withinTier = (row % tier) / tier;
    const reach = row * 0.2 + withinTier * (2 + row * 0.07);
    if (row < 0 || row >= height - (height % tier) || Math.abs(across) > reach) return;

    picture.set(x, y, shade(NEEDLES, 1 + withinTier * 2 - across / (reach + 1)));
  });
  return outlined(picture);
}

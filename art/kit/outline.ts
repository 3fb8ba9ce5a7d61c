import { INK, mix } from './colour.ts';
import { Picture } from './picture.ts';

/** An outline takes a little of its neighbour's colour, most on top, where the light falls. */
const NEIGHBOURS = [
  { across: 0, down: 1, tint: 0.2 },
  { across: 1, down: 0, tint: 0.08 },
  { across: -1, down: 0, tint: 0.08 },
  { across: 0, down: -1, tint: 0.08 },
];

/** A copy of the same size, with a line of ink round everything painted. */
export function outlined(picture: Picture): Picture {
  const result = new Picture(picture.width, picture.height);
  result.draw(picture, 0, 0);

  picture.forEach((x, y, colour) => {
    if (colour) return;

    for (const { across, down, tint } of NEIGHBOURS) {
      const neighbour = picture.get(x + across, y + down);
      if (!neighbour) continue;

      result.set(x, y, mix(INK, neighbour, tint));
      break;
    }
  });
  return result;
}

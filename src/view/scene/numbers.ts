import type { Brush, Paint } from '../brush.ts';
import { characterWidth } from '../pictures/glyphs.ts';
import { type Point, shifted } from '../space.ts';

/** Digits and signs, centred on a point. */
export function drawNumber(brush: Brush, text: string, at: Point, paint: Paint, size = 1): void {
  const advance = characterWidth(size);

  [...text].forEach((character, index) => {
    const offset = (index - (text.length - 1) / 2) * advance;
    brush.stamp(brush.shapes.character(character, size), shifted(at, offset, 0), paint);
  });
}

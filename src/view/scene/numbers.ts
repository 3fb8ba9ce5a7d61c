import type { Brush, Paint } from '../brush.ts';
import { CHARACTER_WIDTH } from '../pictures/glyphs.ts';
import { type Point, shifted } from '../space.ts';

/** Digits and signs, centred on a point. */
export function drawNumber(brush: Brush, text: string, at: Point, paint: Paint): void {
  const advance = CHARACTER_WIDTH * (paint.scale ?? 1);

  [...text].forEach((character, index) => {
    const offset = (index - (text.length - 1) / 2) * advance;
    brush.stamp(brush.shapes.character(character), shifted(at, offset, 0), paint);
  });
}

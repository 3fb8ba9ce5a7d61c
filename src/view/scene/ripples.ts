import { clamp } from '../../core/numbers.ts';
import { COLOURS } from '../colours.ts';
import { CELL, middleOf } from '../space.ts';
import { cycle } from '../timing.ts';
import type { Frame } from './frame.ts';

const RINGS = 3;
const EDGE_MARGIN = CELL / 2;

/** Rings round each enemy that is heard but not seen, stronger as it nears. One off the screen shows at its edge. */
export function drawRipples({ brush, seen, bounds, ambientMs }: Frame): void {
  for (const ripple of seen.ripples) {
    const { x, y } = middleOf(ripple);
    const at = {
      x: clamp(x, bounds.left + EDGE_MARGIN, bounds.right - EDGE_MARGIN),
      y: clamp(y, bounds.top + EDGE_MARGIN, bounds.bottom - EDGE_MARGIN),
    };
    const strength = clamp(1.25 - ripple.steps * 0.07, 0.55, 1);

    brush.stamp(brush.shapes.halo(12), at, {
      tint: COLOURS.dangerFill,
      alpha: strength * 0.5,
      glowing: true,
    });
    brush.stamp(brush.shapes.disc(2, 0.8), at, { tint: COLOURS.danger, alpha: strength });

    for (let ring = 0; ring < RINGS; ring++) {
      const share = cycle(ambientMs, 1500, ring / RINGS + ripple.id * 0.29);
      const paint = { tint: COLOURS.danger, alpha: strength * (1 - share * share) };
      brush.stamp(brush.shapes.ring(3 + share * 12, 0.75), at, paint);
    }
  }
}

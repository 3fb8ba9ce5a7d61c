import { distanceSquared, sameCell } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { clamp } from '../../core/numbers.ts';
import { COLOURS } from '../colours.ts';
import { CELL, middleOf, shifted } from '../space.ts';
import { arch, cycle } from '../timing.ts';
import type { Frame } from './frame.ts';

/** Violet on the cells where an enemy would notice the hero, with a sheen that travels the way it looks. */
export function drawEnemySight({ brush, seen, ambientMs }: Frame): void {
  for (const enemy of seen.enemies) {
    const beam = [enemy, ...enemy.watching];

    for (const cell of enemy.watching) {
      const ends = DIRECTIONS.filter((side) => !beam.some((other) => sameCell(other, ahead(cell, side))));
      const gaze = brush.shapes.gaze(shifted(cell, -enemy.x, -enemy.y), enemy.facing, ends);
      const sheen = arch(cycle(ambientMs, 1800, -Math.sqrt(distanceSquared(enemy, cell)) / 7)) ** 6;

      brush.stamp(gaze, middleOf(cell), { alpha: 0.85 + sheen * 0.15 });
      brush.stamp(brush.shapes.corners, middleOf(cell), { tint: COLOURS.sight, alpha: 0.4 + sheen * 0.4 });
    }
  }
}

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

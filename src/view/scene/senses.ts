import { distanceSquared } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, OFFSETS } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { clamp } from '../../core/numbers.ts';
import type { Ripple } from '../../game/perception.ts';
import { COLOURS } from '../colours.ts';
import { CELL, isNear, middleOf, type Point, shifted } from '../space.ts';
import { arch, cycle, follow } from '../timing.ts';
import type { Frame } from './frame.ts';

/** Violet on the cells where an enemy would notice the hero, with a sheen that travels the way it looks. */
export function drawEnemySight({ brush, seen, bounds, ambientMs }: Frame): void {
  for (const enemy of seen.enemies) {
    const beam = new Set([enemy, ...enemy.watching].map((cell) => indexOf(seen.map, cell)));

    for (const cell of enemy.watching) {
      if (!isNear(bounds, cell)) continue;

      const ends = DIRECTIONS.filter((side) => !beam.has(indexOf(seen.map, ahead(cell, side))));
      const gaze = brush.shapes.gaze(shifted(cell, -enemy.x, -enemy.y), enemy.facing, ends);
      const sheen = arch(cycle(ambientMs, 1800, -Math.sqrt(distanceSquared(enemy, cell)) / 7)) ** 6;

      brush.stamp(gaze, middleOf(cell), { alpha: 0.85 + sheen * 0.15 });
      brush.stamp(brush.shapes.corners, middleOf(cell), { tint: COLOURS.sight, alpha: 0.4 + sheen * 0.4 });
    }
  }
}

const RINGS = 2;
const EDGE_MARGIN = CELL / 2;
const PROWL_LAG_MS = 90;

/** Where the eyes are on a silhouette that faces each way. From behind there are none. */
const EYES: Record<Direction, readonly number[]> = {
  north: [],
  east: [0, 3],
  south: [-3, 1],
  west: [-5, -2],
};

/** A silhouette for each enemy that is heard but not seen, stronger as it nears. One off the screen shows at its edge. */
export class Prowlers {
  private places = new Map<number, Point>();

  draw(frame: Frame, elapsedMs: number): void {
    const places = new Map<number, Point>();

    for (const ripple of frame.seen.ripples) {
      const to = middleOf(ripple);
      const from = this.places.get(ripple.id) ?? to;
      const eased = (axis: 'x' | 'y') => follow(from[axis], to[axis], elapsedMs, PROWL_LAG_MS);
      const at = { x: eased('x'), y: eased('y') };

      places.set(ripple.id, at);
      drawProwler(frame, ripple, at);
    }
    this.places = places;
  }
}

function drawProwler(
  { brush, bounds, ambientMs }: Frame,
  { id, steps, facing }: Ripple,
  { x, y }: Point,
): void {
  const at = {
    x: clamp(x, bounds.left + EDGE_MARGIN, bounds.right - EDGE_MARGIN),
    y: clamp(y, bounds.top + EDGE_MARGIN, bounds.bottom - EDGE_MARGIN),
  };
  const alpha = clamp(1.25 - steps * 0.07, 0.6, 1);

  for (let ring = 0; ring < RINGS; ring++) {
    const share = cycle(ambientMs, 1500, ring / RINGS + id * 0.29);
    const paint = { tint: COLOURS.danger, alpha: alpha * (1 - share * share) * 0.8 };
    brush.stamp(brush.shapes.ring(7 + share * 9, 0.45), shifted(at, 0, 6), paint);
  }
  brush.stamp(brush.shapes.prowler, shifted(at, 0, -1), { alpha });
  if (!facing) return;

  for (const eye of EYES[facing]) brush.box(at.x + eye, at.y - 5, 2, 2, COLOURS.cream, alpha);
  const pointer = shifted(at, OFFSETS[facing].x * 13, OFFSETS[facing].y * 13 - 1);
  brush.stamp(brush.shapes.badge('pointer', facing), pointer, { tint: COLOURS.sight, alpha });
}

import { distanceSquared, sameCell } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { COLOURS } from '../colours.ts';
import { middleOf, shifted } from '../space.ts';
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

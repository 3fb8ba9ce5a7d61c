import type { Brush } from '../brush.ts';
import { scatter } from '../noise.ts';
import { around, between, type Point, shifted } from '../space.ts';
import { easeOut } from '../timing.ts';

export interface Spray {
  count: number;
  /** How far the farthest flies, in pixels. */
  reach: number;
  /** How far they have fallen by the end. Below 0 they rise. */
  fall?: number;
}

/** Where each piece of a spray is, `share` of the way through its flight. The same seed gives the same spray. */
export function sprayed(
  from: Point,
  { count, reach, fall = 0 }: Spray,
  share: number,
  seed: number,
): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const turns = (index + scatter(index, 0, seed)) / count;
    const distance = reach * (0.4 + 0.6 * scatter(index, 1, seed)) * easeOut(share);
    return shifted(around(from, turns, distance, 0.8), 0, fall * share * share);
  });
}

/** A jagged line of lightning. */
export function drawArc(
  brush: Brush,
  from: Point,
  to: Point,
  seed: number,
  tint: number,
  thickness = 1,
): void {
  const joints = Math.max(2, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / 6));
  let last = from;

  for (let joint = 1; joint <= joints; joint++) {
    const side = (joint + seed) % 2 === 0 ? 1 : -1;
    const jolt = (axis: number) => (joint < joints ? side * (1 + scatter(joint, axis, seed) * 3) : 0);
    const next = shifted(between(from, to, joint / joints), jolt(0), jolt(1));
    const dots = Math.ceil(
      Math.max(Math.abs(next.x - last.x), Math.abs(next.y - last.y)) / Math.max(1, thickness - 1),
    );

    for (let dot = 0; dot < dots; dot++) brush.dot(between(last, next, dot / dots), thickness, tint);
    last = next;
  }
}

import type { Cell } from '../core/cell.ts';

/** The side of a cell, in pixels of art. */
export const CELL = 24;

export const CELL_AREA = CELL * CELL;

/** A place on the floor, in pixels of art. */
export interface Point {
  x: number;
  y: number;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function middleOf(cell: Cell): Point {
  return { x: (cell.x + 0.5) * CELL, y: (cell.y + 0.5) * CELL };
}

/** Whether anything drawn on a cell could show within `bounds`. */
export function isNear({ left, top, right, bottom }: Bounds, cell: Cell): boolean {
  const { x, y } = middleOf(cell);
  return x > left - CELL && x < right + CELL && y > top - CELL && y < bottom + CELL;
}

export function shifted(point: Point, dx: number, dy: number): Point {
  return { x: point.x + dx, y: point.y + dy };
}

export function between(from: Point, to: Point, amount: number): Point {
  return shifted(from, (to.x - from.x) * amount, (to.y - from.y) * amount);
}

/** A point on a circle. `turns` goes clockwise from the east; `squash` lays the circle on the floor. */
export function around(centre: Point, turns: number, radius: number, squash = 1): Point {
  const angle = turns * 2 * Math.PI;
  return shifted(centre, Math.cos(angle) * radius, Math.sin(angle) * radius * squash);
}

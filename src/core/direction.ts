import type { Cell } from './cell.ts';

/** Clockwise. Ties between directions are broken in this order. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;

export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS: Readonly<Record<Direction, Cell>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
};

/** Left, then right, for someone who faces that way. */
export const SIDES: Readonly<Record<Direction, readonly [Direction, Direction]>> = {
  north: ['west', 'east'],
  east: ['north', 'south'],
  south: ['east', 'west'],
  west: ['south', 'north'],
};

export function ahead(from: Cell, direction: Direction, cells = 1): Cell {
  const offset = OFFSETS[direction];
  return { x: from.x + offset.x * cells, y: from.y + offset.y * cells };
}

/** The direction that best faces `to`, as the crow flies. A perfect diagonal faces sideways. */
export function directionToward(from: Cell, to: Cell): Direction {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? 'west' : 'east';
  return dy < 0 ? 'north' : 'south';
}

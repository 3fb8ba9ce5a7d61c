import type { Cell } from '../../src/core/cell.ts';
import { type Grid, gridFromRows, isFloor } from '../../src/core/grid.ts';
import { Random } from '../../src/core/random.ts';

// Slow, plain versions of the world's algorithms, which share no code with the fast ones.

export function everyCell(grid: Grid): Cell[] {
  return Array.from(grid.cells, (_, index) => ({ x: index % grid.width, y: Math.floor(index / grid.width) }));
}

export function floorCells(grid: Grid): Cell[] {
  return everyCell(grid).filter(({ x, y }) => isFloor(grid, x, y));
}

export function waysFrom(grid: Grid, { x, y }: Cell): Cell[] {
  const around = [
    { x, y: y - 1 },
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
  ];
  return around.filter((cell) => isFloor(grid, cell.x, cell.y));
}

/** Steps from `origin` to any cell, or Infinity. */
export function plainSteps(grid: Grid, origin: Cell, limit = Number.POSITIVE_INFINITY) {
  const key = ({ x, y }: Cell) => `${x},${y}`;
  const steps = new Map<string, number>();
  let ring = isFloor(grid, origin.x, origin.y) ? [origin] : [];

  for (let distance = 0; ring.length > 0 && distance <= limit; distance++) {
    const next: Cell[] = [];
    for (const cell of ring) {
      if (steps.has(key(cell))) continue;
      steps.set(key(cell), distance);
      next.push(...waysFrom(grid, cell));
    }
    ring = next;
  }
  return (cell: Cell) => steps.get(key(cell)) ?? Number.POSITIVE_INFINITY;
}

/** Whether a Bresenham line, with its ties all rounded up or all rounded down, crosses no wall. */
export function hasClearLine(grid: Grid, from: Cell, to: Cell): boolean {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const roundings = [(value: number) => Math.floor(value + 0.5), (value: number) => Math.ceil(value - 0.5)];

  return roundings.some((round) => {
    for (let step = 1; step < length; step++) {
      const x = from.x + round(((to.x - from.x) * step) / length);
      const y = from.y + round(((to.y - from.y) * step) / length);
      if (!isFloor(grid, x, y)) return false;
    }
    return true;
  });
}

/** Open ground with no border, and a pillar on about that share of its cells. */
export function pillarField(seed: string | number, width: number, height: number, share: number): Grid {
  const random = Random.stream(seed, 'pillars');
  const row = () => Array.from({ length: width }, () => (random.chance(share) ? '#' : '.')).join('');
  return gridFromRows(Array.from({ length: height }, row));
}

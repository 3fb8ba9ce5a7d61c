/** A place on a floor. x grows right and y down. */
export interface Cell {
  x: number;
  y: number;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Just the place, for keeping where something stood without keeping the thing. */
export function cellOf({ x, y }: Cell): Cell {
  return { x, y };
}

export function distanceSquared(a: Cell, b: Cell): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

/** The extra `radius` rounds the circle off, so that it has no single cell sticking out on each axis. */
export function withinRadius(a: Cell, b: Cell, radius: number): boolean {
  return distanceSquared(a, b) <= radius * radius + radius;
}

export function isAdjacent(a: Cell, b: Cell): boolean {
  return distanceSquared(a, b) === 1;
}

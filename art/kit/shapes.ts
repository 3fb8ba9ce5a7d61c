import { clamp } from '../../src/core/numbers.ts';

export type Point = readonly [x: number, y: number];

/** The way a surface faces: right, down the picture, and out towards the viewer. */
export type Normal = readonly [right: number, down: number, out: number];

/** The way a solid faces at a point, or nothing where the point misses it. */
export type Shape = (x: number, y: number) => Normal | undefined;

const FACING_VIEWER: Normal = [0, 0.1, 0.9];

function onUnitSphere(right: number, down: number): Normal | undefined {
  const squaredDistance = right * right + down * down;
  return squaredDistance <= 1 ? [right, down, Math.sqrt(1 - squaredDistance)] : undefined;
}

export function ball([centreX, centreY]: Point, radiusX: number, radiusY = radiusX): Shape {
  return (x, y) => onUnitSphere((x - centreX) / radiusX, (y - centreY) / radiusY);
}

/** A rod with round ends, which tapers from one radius to the other. */
export function limb([fromX, fromY]: Point, fromRadius: number, [toX, toY]: Point, toRadius: number): Shape {
  const spanX = toX - fromX;
  const spanY = toY - fromY;

  return (x, y) => {
    const along = clamp(((x - fromX) * spanX + (y - fromY) * spanY) / (spanX * spanX + spanY * spanY), 0, 1);
    const radius = fromRadius + (toRadius - fromRadius) * along;
    return onUnitSphere((x - fromX - spanX * along) / radius, (y - fromY - spanY * along) / radius);
  };
}

/** A flat polygon. */
export function plate(...corners: Point[]): Shape {
  return (x, y) => {
    const crossings = corners.filter(([fromX, fromY], index) => {
      const [toX, toY] = corners.at(index - 1) ?? [fromX, fromY];
      return fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
    });
    return crossings.length % 2 === 1 ? FACING_VIEWER : undefined;
  };
}

/** The part of a shape above a row. */
export function above(row: number, shape: Shape): Shape {
  return (x, y) => (y < row ? shape(x, y) : undefined);
}

/** A shape together with its reflection in a column. The light is not reflected. */
export function paired(column: number, shape: Shape): Shape {
  return (x, y) => {
    const reflection = shape(2 * column - x, y);
    return shape(x, y) ?? (reflection && [-reflection[0], reflection[1], reflection[2]]);
  };
}

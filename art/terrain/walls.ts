import { shade } from '../kit/ramps.ts';
import { type Edge, WallShape } from './silhouette.ts';
import { FACE, type Joints, jointsOf, type Painter, type Stone, type Tile } from './tile.ts';

type Pattern = (tile: Tile, x: number, y: number) => Stone;

interface Masonry {
  edge: Edge;
  top: Pattern;
  face: Pattern;
  /** The step of the wall's ramp for a pixel of the face, `height` rows above the floor. */
  faceStep: (joints: Joints, height: number) => number;
}

const RIM_WIDTH = 5;

/** A dark top that lightens toward its rim, and ends in a bright lip above the face. */
function topStep(shape: WallShape, { id, isGap, isTopRim }: Joints, x: number, y: number): number {
  const rim = shape.rimDistance(x, y, RIM_WIDTH);
  const aboveFace = shape.heightAt(x, y) - FACE;
  const catchesLight = isTopRim && id > 0.4;

  if (aboveFace === 1) return isGap ? 3 : 5;
  if (aboveFace === 2) return isGap ? 3 : 4;
  if (rim <= 1) return 0;
  if (!shape.isTop(x, y - 2) || !shape.isTop(x - 2, y)) return isGap ? 3 : 4;
  if (rim <= 2.3) return isGap ? 2 : 3;
  if (isGap) return rim < RIM_WIDTH ? 1 : 0;
  return (rim < RIM_WIDTH ? 2 : 1) + (catchesLight ? 1 : 0);
}

function stonework({ edge, top, face, faceStep }: Masonry): Painter {
  return (tile, { wall }) => {
    const shape = new WallShape(tile, edge);
    const topAt = jointsOf((x, y) => top(tile, x, y));
    const faceAt = jointsOf((x, y) => face(tile, x, y));

    return (x, y) => {
      if (!shape.isSolid(x, y)) return undefined;
      if (shape.isTop(x, y)) return shade(wall, topStep(shape, topAt(x, y), x, y));

      const height = shape.heightAt(x, y);
      if (height === 1 || !shape.isSolid(x - 1, y) || !shape.isSolid(x + 1, y)) return shade(wall, 0);
      return shade(wall, height === 2 || height === FACE ? 1 : faceStep(faceAt(x, y), height));
    };
  };
}

/** Faces take their pattern from the tile's middle rows, where it is the tile's own. */
const FACE_SHIFT = 6;

export const rock = stonework({
  edge: { rounding: 6, inset: [-0.6, 3.2], bumps: 6 },
  top: (tile, x, y) => tile.stone(x, y, 12, 8, 4),
  face: (tile, x, y) => tile.stone(x, y - FACE_SHIFT + 2, 6, 8, 8),
  faceStep: ({ id, isGap, isLeftRim }, height) => {
    if (isGap) return 1;
    const step = (height > 5 ? 3 : 2) + (id > 0.6 && height > 3 ? 1 : 0);
    return isLeftRim ? Math.min(4, step + 1) : step;
  },
});

export const crystal = stonework({
  edge: { rounding: 5, inset: [-0.6, 2.8], bumps: 6 },
  top: (tile, x, y) => tile.stone(x, y, 8, 12, 14),
  face: (tile, x, y) => {
    // Leaning prisms: each is one stone from the floor to the lip.
    const lean = (y - 18) * (tile.ripple(x, 12, 19) - 0.5) * 1.3;
    return tile.stone(x + lean, 12, 6, 12, 18);
  },
  faceStep: ({ id, isGap, dx }, height) => {
    if (isGap) return 0;

    const tip = 7 + id * 6 - Math.abs(dx + 0.3) * 1.3;
    if (height > tip) return 1;
    if (Math.abs(dx + 0.6) < 0.5 && height > 4) return 5;
    return (dx < 0 ? 3 : 2) + (height > tip - 2.5 || (dx < 0 && height > 4) ? 1 : 0);
  },
});

export const brick = stonework({
  edge: { rounding: 2.5, inset: [-0.6, 0.6], bumps: 4 },
  top: (tile, x, y) => tile.brick(x, y + 3, 12, 6, 4),
  face: (tile, x, y) => tile.brick(x, y - 1, 8, 3, 8),
  faceStep: ({ id, isGap, isTopRim, dx }, height) => {
    if (isGap || id < 0.06) return 1;
    const step = (height > 5 ? 3 : 2) + (id > 0.72 ? 1 : 0);
    return isTopRim && dx < 1 ? Math.min(4, step + 1) : step;
  },
});

export const obsidian = stonework({
  edge: { rounding: 4, inset: [-0.4, 1.8], bumps: 12 },
  top: (tile, x, y) => tile.stone(x, y, 12, 12, 24),
  face: (tile, x, y) => tile.stone(x, y - FACE_SHIFT, 8, 12, 28),
  faceStep: ({ id, isGap, isLeftRim, dx, dy }, height) => {
    if (isGap) return 0;
    const isGlint = Math.abs(dx + dy * 0.7 + 1) < 0.7 && id > 0.35 && height > 4;
    const step = dx + dy * 0.7 < 0 ? 3 : 2;
    return step + (isGlint || isLeftRim ? 1 : 0);
  },
});

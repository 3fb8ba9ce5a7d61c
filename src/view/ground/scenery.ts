import type { Biome } from '../../content/schemas/biomes.ts';
import type { Block } from '../../formats/dtef.ts';
import { blend, scatter, smoothNoise } from '../noise.ts';
import type { Bitmap } from '../pictures/bitmap.ts';
import { CELL } from '../space.ts';

export type Place = Biome['decals'][number]['place'];

export interface Decal {
  bitmap: Bitmap;
  place: Place;
  weight: number;
  glow: number | undefined;
}

/** A decal on the floor, by its top left corner in pixels of art. */
export interface Placement {
  decal: Decal;
  left: number;
  top: number;
  flipped: boolean;
}

type Span = readonly [from: number, to: number];

interface Site {
  place: Place;
  /** Given the block at each offset from a cell. */
  suits: (blockBy: (dx: number, dy: number) => Block) => boolean;
  /** The chance of a decal, on the barest ground and on the lushest. */
  chance: Span;
  /** Where in the cell its middle may fall; for what stands at a wall's foot, its base. */
  across: Span;
  down: Span;
}

const onFloor: Site['suits'] = (blockBy) => blockBy(0, 0) === 'floor';
const onWall: Site['suits'] = (blockBy) => blockBy(0, 0) === 'wall';
const onFace: Site['suits'] = (blockBy) => onWall(blockBy) && blockBy(0, 1) !== 'wall';

function byWall(dx: number, dy: number): Site['suits'] {
  return (blockBy) => onFloor(blockBy) && blockBy(dx, dy) === 'wall';
}

/** In the order that they are painted. */
const SITES: readonly Site[] = [
  { place: 'floor', suits: onFloor, chance: [0.45, 0.9], across: [6, 18], down: [8, 18] },
  { place: 'wallTop', suits: onWall, chance: [-0.25, 0.95], across: [0, 12], down: [0, 8] },
  { place: 'wallTop', suits: onWall, chance: [-0.5, 0.8], across: [12, 24], down: [0, 9] },
  { place: 'wallFace', suits: onFace, chance: [0, 0.75], across: [8, 16], down: [15, 16] },
  { place: 'wallFoot', suits: byWall(0, -1), chance: [0.1, 0.7], across: [5, 8], down: [2, 5] },
  { place: 'wallFoot', suits: byWall(0, -1), chance: [0.05, 0.6], across: [16, 19], down: [2, 5] },
  { place: 'wallFoot', suits: byWall(-1, 0), chance: [0, 0.4], across: [-2, 0], down: [15, 22] },
  { place: 'wallFoot', suits: byWall(1, 0), chance: [0, 0.4], across: [24, 26], down: [15, 22] },
];

/** Lush and bare stretches are about this many cells across. */
const PATCH_SIZE = 2.5;

function pick(decals: readonly Decal[], chance: number): Decal | undefined {
  let left = chance * decals.reduce((sum, decal) => sum + decal.weight, 0);
  return decals.find((decal) => {
    left -= decal.weight;
    return left < 0;
  });
}

/** The decals that belong to a cell. They depend on its place on the map, never on when it was found. */
export function decalsAt(
  decals: readonly Decal[],
  seed: number,
  blockAt: (x: number, y: number) => Block,
  x: number,
  y: number,
): Placement[] {
  const lushness = smoothNoise(x / PATCH_SIZE, y / PATCH_SIZE, (column, row) =>
    scatter(column, row, seed - 1),
  );
  const blockBy = (dx: number, dy: number) => blockAt(x + dx, y + dy);

  return SITES.flatMap((site, order) => {
    const draw = (salt: number) => scatter(x, y, seed + 8 * (order + 1) + salt);
    if (!site.suits(blockBy) || draw(0) >= blend(...site.chance, lushness)) return [];

    const decal = pick(
      decals.filter(({ place }) => place === site.place),
      draw(1),
    );
    if (!decal) return [];

    const { width, height } = decal.bitmap;
    const rise = site.place === 'wallFoot' ? height : height / 2;
    const left = x * CELL + Math.round(blend(...site.across, draw(2)) - width / 2);
    const top = y * CELL + Math.round(blend(...site.down, draw(3)) - rise);

    // What stands or hangs is lit from the top left, and would look wrong in a mirror.
    const liesFlat = site.place === 'floor' || site.place === 'wallTop';
    return [{ decal, left, top, flipped: liesFlat && draw(4) < 0.5 }];
  });
}

import * as z from 'zod/mini';
import { type Fields, isFields } from '../../formats/patch.ts';
import { cellsFrom, type Strides, stridesFrom } from '../../formats/strides.ts';
import type { TerrainV1 } from '../save-1-types.ts';
import { tilesOf } from './upgrade.ts';

/** The fields that only a frame of film 1 has. Its `wait`, `sight` and `events` are as they are today. */
export const frameFieldsV1 = {
  /** A segment starts here. */
  reel: z.optional(z.object({ tick: z.int().check(z.gte(0)), floor: z.int() })),
  /** A patch to the last state. */
  shot: z.optional(z.custom<Fields>(isFields)),
  /** The cells of the map that changed, and a letter for each. An explored cell has the capital. */
  learnt: z.optional(z.tuple([z.array(z.int()), z.string()])),
};

type FrameV1 = z.output<z.ZodMiniObject<typeof frameFieldsV1>>;

const TERRAINS: Partial<Record<string, TerrainV1>> = {
  x: 'wall',
  p: 'plain',
  g: 'grass',
  o: 'pool',
  c: 'charged',
  b: 'brazier',
  l: 'litBrazier',
  n: 'north',
  e: 'east',
  s: 'south',
  w: 'west',
};

export function upgradeFrame<Stored extends FrameV1>({ reel: _reel, shot, learnt, ...shared }: Stored) {
  const [strides, letters] = learnt ?? [[], ''];
  const explored: number[] = [];
  const tiles: [layer: string, tile: string | number | boolean | null, cells: Strides][] = [];

  // Each is a cell's distance from the hero's, and so is a list of strides by itself.
  for (const [order, offset] of cellsFrom(0, strides).entries()) {
    const letter = letters.charAt(order);
    const terrain = TERRAINS[letter.toLowerCase()];
    if (!terrain) throw new RangeError(`No terrain has the letter "${letter}".`);

    if (letter !== letter.toLowerCase()) explored.push(offset);
    for (const [layer, tile] of Object.entries(tilesOf(terrain))) tiles.push([layer, tile ?? null, [offset]]);
  }
  return { ...shared, state: shot, explored: stridesFrom(0, explored), tiles };
}

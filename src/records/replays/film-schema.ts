import * as z from 'zod/mini';
import { frameFieldsV1 } from '../../compat/film-1/frames.ts';
import { type Fields, isFields } from '../../formats/patch.ts';
import { amount, flag, id } from '../../game/schema-parts.ts';
import { CAST_KINDS } from './film.ts';

export const tick = z.int().check(z.gte(0));

/** For long lists: it stops at the first bad item, and copies nothing. */
export function listOf<Schema extends z.ZodMiniType>(item: Schema) {
  return z.custom<z.output<Schema>[]>(
    (list) => Array.isArray(list) && list.every((each) => item.safeParse(each).success),
  );
}

const patch = z.custom<Fields>(isFields);
const strides = listOf(z.int());

const frame = z.object({
  /** The film starts afresh here, from nothing: at each floor, and wherever a saved run went on. */
  segment: z.optional(z.object({ version: z.int(), tick, floor: z.int() })),
  /** Ticks since the frame before. */
  wait: tick,
  /** A patch to the last state. */
  state: z.optional(patch),
  /** All the cells in sight. */
  sight: z.optional(strides),
  /** Those of them that are dark. */
  dark: z.optional(strides),
  /** The cells that have been explored, and are not in sight. */
  explored: z.optional(strides),
  /** In a layer of the map, the cells that now hold this tile, or none. */
  tiles: z.optional(listOf(z.tuple([z.string(), z.nullable(z.union([id, amount, flag])), strides]))),
  /** Each is a patch to the last event of its type. */
  events: z.optional(listOf(z.tuple([z.string(), patch]))),
});

/** One step in which something changed. Its cells are `Strides` from the hero's. */
export type Frame = z.output<typeof frame>;

const storedFrame = z.extend(frame, frameFieldsV1);

/** A frame of any version. Its segment says which. */
export type StoredFrame = z.output<typeof storedFrame>;

const castEntry = z.object({
  id,
  name: z.string(),
  sprite: z.optional(id),
  type: z.optional(id),
  types: z.optional(listOf(id)),
  pp: z.optional(amount),
});

export const filmSchema = z.object({
  version: z.int(),
  cast: z.partialRecord(z.enum(CAST_KINDS), listOf(castEntry)),
  frames: listOf(storedFrame),
});

// What the schemas of events and perception are made of. Only a replay is ever checked against them, so the rest of
// the game imports their types alone, which keeps them out of the first download.
import * as z from 'zod/mini';
import { DIRECTIONS } from '../core/direction.ts';

/** The view loops over cells, so a film must not name one that is absurdly far off. */
const LONGEST_SIDE = 1024;

export const id = z.string();
export const amount = z.number();
export const flag = z.boolean();
export const distance = z.number().check(z.gte(0), z.lte(LONGEST_SIDE));
export const side = z.int().check(z.gte(1), z.lte(LONGEST_SIDE));
export const direction = z.enum(DIRECTIONS);

const coordinate = z.int().check(z.gte(-LONGEST_SIDE), z.lte(LONGEST_SIDE));
export const place = { x: coordinate, y: coordinate };
export const cell = z.object(place);

/** A film leaves out what is null. */
export function orNull<Schema extends z.ZodMiniType>(schema: Schema) {
  return z._default(z.nullable(schema), null);
}

export function readonlyList<Schema extends z.ZodMiniType>(item: Schema) {
  return z.readonly(z.array(item));
}

/** An entry of the packs. A film holds only its id: see records/replays/film-state.ts. */
export function entry<Entry extends { id: string }>() {
  return z.custom<Entry>((value) => typeof value === 'object' && value !== null);
}

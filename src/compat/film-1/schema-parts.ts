import * as z from 'zod/mini';

/** The view loops over cells, so a film must not name one that is absurdly far off. */
const LONGEST_SIDE = 1024;

export const id = z.string();
export const amount = z.number();
export const flag = z.boolean();
export const distance = z.number().check(z.gte(0), z.lte(LONGEST_SIDE));
export const coordinate = z.int().check(z.gte(-LONGEST_SIDE), z.lte(LONGEST_SIDE));
export const side = z.int().check(z.gte(1), z.lte(LONGEST_SIDE));
export const place = { x: coordinate, y: coordinate };
export const cell = z.object(place);
export const direction = z.enum(['north', 'east', 'south', 'west']);
export const motionKind = z.enum(['step', 'vault', 'shove', 'jump']);
export const statusName = z.enum([
  'paralysis',
  'steady',
  'poison',
  'burn',
  'stun',
  'might',
  'guard',
  'haste',
  'hidden',
]);

/** A patch leaves out what is null. */
export function orNull<Schema extends z.ZodMiniType>(schema: Schema) {
  return z._default(z.nullable(schema), null);
}

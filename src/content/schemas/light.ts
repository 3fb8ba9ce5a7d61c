import * as z from 'zod/mini';
import { colour, described, orElse, whole } from './fields.ts';

export const WIDEST_LIGHT = 8;

export function light() {
  const fields = z.object({
    radius: whole(1, WIDEST_LIGHT, 'How far it reaches, in cells.'),
    colour: orElse('#ffc878', colour('Its colour.')),
  });
  return z.optional(described(fields, 'The light that it gives.'));
}

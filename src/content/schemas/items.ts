import * as z from 'zod/mini';
import { effects } from './effects.ts';
import { flag, id, orElse, reference, text } from './fields.ts';

export const itemSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: z.optional(text('What it does.')),
  sprite: reference('sprites', 'Its picture, on the floor and in the bag.'),
  instant: orElse(false, flag('Takes effect when picked up, instead of going into the bag.')),
  effects: effects('What it does when used.'),
});

export type Item = z.output<typeof itemSchema>;

import * as z from 'zod/mini';
import { effects } from './effects.ts';
import { described, flag, id, orElse, reference, text, whole } from './fields.ts';

const thrown = z.object({
  skill: z.optional(reference('skills', 'A skill that spreads from where it lands.')),
  noise: orElse(0, whole(0, 255, 'How many steps the noise of its landing carries.')),
});

export const itemSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: z.optional(text('What it does.')),
  sprite: reference('sprites', 'Its picture, on the floor and in the bag.'),
  instant: orElse(false, flag('Takes effect when picked up, instead of going into the bag.')),
  effects: effects('What it does when used.'),
  thrown: z.optional(
    described(thrown, 'It bursts when thrown. Any other item only lands, and can be picked up again.'),
  ),
});

export type Item = z.output<typeof itemSchema>;

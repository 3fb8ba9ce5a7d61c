import * as z from 'zod/mini';
import { effects } from './effects.ts';
import { described, id, reference, text, whole } from './fields.ts';

export const upgradeSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: text('What each rank does.'),
  sprite: reference('sprites', 'Its icon.'),
  costs: described(
    z.array(whole(0, 1_000_000, 'A price in gold.')).check(z.minLength(1)),
    'The price of each rank in turn.',
  ),
  effects: effects('What happens at the start of a run, once for each rank.'),
});

export type Upgrade = z.output<typeof upgradeSchema>;

export const achievementSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: text('How it is earned.'),
  sprite: reference('sprites', 'Its icon.'),
});

export type Achievement = z.output<typeof achievementSchema>;

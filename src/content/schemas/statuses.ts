import * as z from 'zod/mini';
import { effects } from './effects.ts';
import { colour, flag, id, list, number, oneOf, orElse, reference, seconds, text } from './fields.ts';

const STATUS_MOMENTS = ['gained', 'second', 'hurt', 'ended'] as const;

export type StatusMoment = (typeof STATUS_MOMENTS)[number];

const hook = z.object({
  on: oneOf(
    STATUS_MOMENTS,
    'When it fires: at the start, each second, after a hit from someone, or at the end.',
  ),
  effects: effects('What happens to whoever has the status.'),
});

export const statusSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: z.optional(text('What it does.')),
  icon: z.optional(reference('sprites', 'Its icon.')),
  colour: z.optional(colour('The colour of the specks that rise from whoever has it.')),
  seconds: z.optional(seconds('How long it lasts, unless whatever gives it says.')),
  helpful: orElse(false, flag('Whoever has it is glad of it.')),
  ailment: orElse(false, flag('A cure ends it, and contagion passes it on.')),
  renews: orElse(true, flag('Giving it again lengthens it.')),
  bites: orElse(false, flag('It takes its strength in health each second.')),
  cause: z.optional(oneOf(['poison', 'burn'], 'What its bites count as, if not as its own.')),
  scales: z.optional(oneOf(['attack', 'defense', 'speed'], 'The stat that its strength multiplies.')),
  speed: z.optional(number(0.1, 10, 'Multiplies the speed of everything that its bearer does.')),
  holds: orElse(false, flag('Its bearer can do nothing, and loses what it was winding up.')),
  roots: orElse(false, flag('Its bearer cannot walk.')),
  firm: orElse(false, flag('Nothing moves its bearer while it winds up.')),
  exposes: z.optional(number(1, 100, 'Multiplies the next hit on its bearer, which also readies the shove.')),
  endsWhenHit: orElse(false, flag('A hit ends it.')),
  hides: orElse(false, flag('Its bearer cannot be seen by foes. Attacking ends it.')),
  wards: list(reference('statuses', 'A status.'), 'Statuses that its bearer cannot be given.'),
  leaves: z.optional(reference('statuses', 'A status that follows it.')),
  hooks: list(hook, 'What else it does.'),
});

export type StatusKind = z.output<typeof statusSchema>;

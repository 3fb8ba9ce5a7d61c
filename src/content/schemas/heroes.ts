import * as z from 'zod/mini';
import { described, id, list, number, orElse, positive, reference, seconds, text, whole } from './fields.ts';
import { unlock } from './unlock.ts';

export const SKILL_SLOTS = 4;

export const heroSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: z.optional(text('How this hero plays.')),
  sprite: reference('sprites', 'Their picture.'),
  types: list(reference('types', 'A type.'), 'Decides which attacks hurt them more, or less.'),
  maxHealth: whole(1, 1_000_000, 'Health at level 1.'),
  attack: positive(100_000, 'Attack at level 1.'),
  defense: orElse(0, number(0, 100_000, 'Half of this comes off every hit.')),
  speed: orElse(4, number(0.5, 60, 'Cells a second.')),
  strikePower: number(0, 100_000, 'The power of the free strike.'),
  strikeTime: orElse(0.45, seconds('How long a strike keeps them busy.')),
  skills: described(
    z.array(reference('skills', 'A skill.')).check(z.maxLength(SKILL_SLOTS)),
    'The skills that they start with.',
  ),
  items: list(reference('items', 'An item.'), 'What their bag starts with.'),
  relics: list(reference('relics', 'A relic.'), 'The relics that they start with.'),
  lantern: z.optional(
    reference('relics', 'A relic that is always in force, and says what else their flash does.'),
  ),
  unlock: unlock(),
});

export type HeroClass = z.output<typeof heroSchema>;

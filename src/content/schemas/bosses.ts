// The two traits that make a boss a puzzle.
import * as z from 'zod/mini';
import { described, flag, list, oneOf, orElse, positive, reference, seconds, text, whole } from './fields.ts';

/** Without walls. The narrowest is a plain boss's hall, and the widest still fits the smallest maze. */
export const ARENA_SIDES = { least: 7, most: 9 };

const opening = z.object({
  by: oneOf(
    ['crash', 'shove', 'missile', 'hit', 'dark', 'flash', 'swallow'],
    'It dashes into something without hitting anyone; it is shoved; a tile is shoved into it; a skill hits it; ' +
      'the lantern is shut; a flash catches it; or one of its servants is pushed or pulled next to it, and is eaten.',
  ),
  tile: z.optional(
    reference(
      'tiles',
      'What it must crash into, or be struck by. For "dark", what must be gone from its arena.',
    ),
  ),
  type: z.optional(reference('types', 'For "hit", the type of the skill.')),
  on: z.optional(reference('tiles', 'It must be standing on this. All of it that is joined is used up.')),
});

export const armour = z.object({
  openedBy: described(z.array(opening).check(z.minLength(1)), 'Any one of these opens it.'),
  loosenedBy: list(opening, 'If there are any, one of these must come first, each time.'),
  hits: orElse(3, whole(1, 100, "It shuts again after so many of the hero's hits.")),
  openTime: orElse(4, positive(3600, 'Or after so many seconds.')),
  hitShare: orElse(0.1, positive(1, 'The most of its full health that one hit can take.')),
  stuns: orElse(true, flag('It can do nothing while it is open.')),
  tiresAfter: orElse(
    45,
    positive(3600, 'It falls open by itself after so many seconds of fighting, so no fight is hopeless.'),
  ),
});

function picture(description: string) {
  const rows = z
    .array(text('A letter for each cell. "." is floor.'))
    .check(z.minLength(ARENA_SIDES.least), z.maxLength(ARENA_SIDES.most));
  return described(rows, description);
}

const legendEntry = z.object({
  letter: text('One letter or sign of the pictures.'),
  tile: reference('tiles', 'What lies on the cell. A solid tile or a pit needs open floor all round it.'),
  renewed: orElse(false, flag('It is laid again whenever none of it is left.')),
});

export const arena = z.object({
  first: picture(
    'The hall in the first phase, without its walls. The boss and the stairs are in the middle.',
  ),
  second: z.optional(picture('What takes its place in the second phase.')),
  third: z.optional(picture('And in the third.')),
  legend: list(legendEntry, 'What each letter stands for.'),
  servants: list(reference('monsters', 'A servant.'), 'Who is called whenever the boss has no servant left.'),
  renewTime: orElse(3, seconds('How long it goes without a renewed tile, or without servants.')),
});

export type Opening = z.output<typeof opening>;
export type Arena = z.output<typeof arena>;

import * as z from 'zod/mini';
import { DIRECTIONS } from '../../core/direction.ts';
import {
  described,
  flag,
  id,
  list,
  number,
  oneOf,
  orElse,
  reference,
  softReference,
  text,
  whole,
} from './fields.ts';
import type { Tile } from './tiles.ts';

/** The two letters that need no legend. */
export const ROCK_LETTER = '#';
export const FLOOR_LETTER = '.';

/** With its walls. The widest is seen whole from a doorway. */
export const ROOM_SIDES = { least: 5, most: 13 };

export const MOST_GUARDS = 8;

export const FINDS = ['prize', 'chest', 'relic', 'coins', 'item', 'event', 'trap'] as const;

const difficulty = (description: string) => number(0, 10_000, description);

const legendEntry = z.object({
  letter: text('One letter or sign of the rows. Capitals differ from small letters.'),
  tile: z.optional(reference('tiles', 'What lies on the cell. A current turns with the room.')),
  role: z.optional(text("A guard stands here: one of the floor's with this role, or else any of them.")),
  monster: z.optional(
    softReference('monsters', 'This guard stands here. If it is disabled, "role" decides.'),
  ),
  facing: z.optional(oneOf(DIRECTIONS, "Where the guard looks, if not toward the room's middle.")),
  minDifficulty: z.optional(difficulty('On an easier floor the guard is left out.')),
  find: z.optional(
    oneOf(
      FINDS,
      'What can be found here. A "prize" is the floor\'s relic in one room, and a chest in the rest.',
    ),
  ),
  item: z.optional(softReference('items', "Which item, if not one of the floor's.")),
  event: z.optional(softReference('events', "Which event, if not one of the floor's.")),
  trap: z.optional(softReference('traps', "Which hidden trap, if not one of the floor's.")),
  price: z.optional(whole(1, 1_000_000, 'The item or relic is for sale, at so much gold.')),
});

export const roomSchema = z.object({
  id: id(),
  idea: z.optional(text('A note for designers: what the room asks of the player.')),
  rows: described(
    z
      .array(text('A letter for each cell.'))
      .check(z.minLength(ROOM_SIDES.least), z.maxLength(ROOM_SIDES.most)),
    'Its picture, walls included: "#" is rock, "." is floor, and a gap in the outer wall is a way in.',
  ),
  legend: list(legendEntry, 'What each other letter stands for.'),
  biomes: list(softReference('biomes', 'A biome.'), 'Where it is found. With none, everywhere.'),
  minDifficulty: orElse(
    0,
    difficulty("The easiest floor that has it: the dungeon's difficulty, grown with depth."),
  ),
  dealt: orElse(true, flag('Whether floors draw it. If not, it is found only where a dungeon names it.')),
  maxDifficulty: orElse(10_000, difficulty('The hardest floor that has it.')),
});

export type Room = z.output<typeof roomSchema>;
export type Meaning = Omit<z.output<typeof legendEntry>, 'letter'>;

const BARE: Meaning = {};

export function meaningOf({ legend }: Pick<Room, 'legend'>, letter: string): Meaning {
  return legend.find((entry) => entry.letter === letter) ?? BARE;
}

export function isGuard({ role, monster }: Pick<Meaning, 'role' | 'monster'>): boolean {
  return role !== undefined || monster !== undefined;
}

/** What a letter leaves to be found. Naming an item, an event or a trap is enough. */
export function findOf(meaning: Meaning): Meaning['find'] {
  if (meaning.find) return meaning.find;
  if (meaning.item || meaning.price) return 'item';
  return meaning.event ? 'event' : meaning.trap ? 'trap' : undefined;
}

/** A room with no guard is a shop, a shrine or a store. */
export function isFight({ rows, legend }: Room): boolean {
  return legend.some((entry) => isGuard(entry) && rows.some((row) => row.includes(entry.letter)));
}

export function isShop({ legend }: Room): boolean {
  return legend.some(({ price }) => price !== undefined);
}

export function blocksWalking(tile: Tile): boolean {
  return tile.solid || tile.chasm;
}

/** Whether a solid tile can be got out of the way, so that it may seal a prize in. */
export function canBeOpened(tile: Tile): boolean {
  return tile.solid && tile.reactions.length > 0;
}

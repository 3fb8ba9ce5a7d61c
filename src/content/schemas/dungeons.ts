import * as z from 'zod/mini';
import { branchingSchema } from './branching.ts';
import {
  described,
  drawList,
  flag,
  id,
  list,
  number,
  orElse,
  positive,
  reference,
  softReference,
  text,
  whole,
} from './fields.ts';
import { mazeSide } from './mazes.ts';
import { unlock } from './unlock.ts';

const size = z.object({
  first: mazeSide("The first floor's side."),
  last: mazeSide("The last floor's side."),
});

export const dungeonSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: z.optional(text('A line for the hub.')),
  tileset: z.optional(reference('tilesets', "Its tileset, if not its biome's.")),
  floors: whole(1, 1000, 'How many floors it has.'),
  difficulty: orElse(1, positive(100, "Multiplies enemies' health and attack.")),
  enemies: z.optional(drawList('monsters', "Who spawns, if not its encounter table's enemies.")),
  guards: z.optional(drawList('monsters', 'Who holds its rooms, if not its enemies.')),
  unlock: unlock(),
  items: z.optional(drawList('items', "What lies about, if not its encounter table's items.")),
  biome: z.optional(reference('biomes', 'If left out, the biome with the same tileset, or "default".')),
  encounters: z.optional(reference('encounters', 'Its encounter table, if not "default".')),
  mazes: list(
    reference('maze_configs', 'A maze.'),
    'The maze of each floor in turn; the last one repeats. If left out, "default".',
  ),
  size: z.optional(described(size, "Square floors that grow evenly, in place of the mazes' own sizes.")),
  firstRooms: z.optional(
    described(
      z.array(softReference('rooms', 'A room.')),
      'The guarded rooms of its first floor, met in this order where the maze allows.',
    ),
  ),
  boss: z.optional(reference('monsters', 'Guards the last stairs, in its arena or else a pillared chamber.')),
  drawnToLight: z.optional(
    reference('monsters', 'Comes out of the dark when the lantern has been open for long.'),
  ),
  hunter: z.optional(reference('monsters', 'Comes for a hero who lingers, on any floor without a boss.')),
  rules: z.optional(reference('rules', 'Its rules, if not "default".')),
  endless: orElse(
    false,
    flag('Never ends: it borrows each other dungeon in turn for "floors" floors, boss and all.'),
  ),
  branching: z.optional(
    described(
      branchingSchema,
      'Each floor borrows another dungeon, and ends at two stairs that show where they lead.',
    ),
  ),
  countsAsClear: orElse(true, flag('Whether clearing it counts toward unlocks.')),
  order: orElse(100, number(-1_000_000, 1_000_000, 'The hub lists lower numbers first.')),
});

export type Dungeon = z.output<typeof dungeonSchema>;

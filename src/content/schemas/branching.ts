// What a branching dungeon draws on, beside the other dungeons.
import * as z from 'zod/mini';
import { effects } from './effects.ts';
import {
  described,
  flag,
  id,
  list,
  orElse,
  reference,
  share,
  softReference,
  text,
  weight,
  whole,
} from './fields.ts';
import { traitsSchema } from './traits.ts';

export const branchingSchema = z.object({
  bossFloors: list(
    whole(1, 1000, 'A floor.'),
    'The floors that end in a boss. An endless dungeon keeps its own rhythm.',
  ),
  rosterShare: orElse(0.5, share("The share of each borrowed dungeon's monsters that one run meets.")),
  elitesPerFloor: orElse(0.5, share('How many more guards are elite with each floor down.')),
  tiers: list(
    softReference('twists', 'The rule that this tier adds.'),
    'Each is opened by clearing the one before, and keeps the rules of those before it.',
  ),
});

const patches = z.object({
  tile: reference('tiles', 'What they are made of. It must be something that can be walked on.'),
  coverage: orElse(0.3, share('The share of the bare floor that they cover.')),
});

const swap = z.object({
  tile: reference('tiles', 'Wherever the floor would have this,'),
  becomes: reference('tiles', 'it has this instead, unless that would bar a way.'),
});

export const twistSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: text('What it changes, in a sentence.'),
  sprite: reference('sprites', 'Its picture.'),
  onStairs: orElse(true, flag('Whether stairs may lead to it. If not, only a tier has it.')),
  rules: z.optional(reference('rules', 'Whatever this entry changes of "default" holds on the floor.')),
  patches: z.optional(described(patches, 'What lies all over the floor, its rooms included.')),
  swaps: list(swap, 'Tiles that give way to others.'),
  guests: list(softReference('monsters', 'A monster.'), 'Who joins its patrols and its guards.'),
  elites: orElse(0, whole(0, 100, 'How many more of its guards are elite.')),
});

export type Twist = z.output<typeof twistSchema>;

export const prizeSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: text('What it gives, in a sentence.'),
  sprite: reference('sprites', 'Its picture.'),
  weight: weight(),
  effects: effects('What happens to a hero who takes these stairs.'),
  boons: orElse(0, whole(0, 6, 'How many boons they then choose from.')),
});

export type Prize = z.output<typeof prizeSchema>;

export const eliteSchema = z.object({
  id: id(),
  name: text("The word that goes with the monster's name."),
  description: text('Its extra rule, in a sentence.'),
  traits: described(traitsSchema, 'What it adds to a monster that has none of them.'),
  gold: orElse(25, whole(0, 1_000_000, 'The gold that it leaves beyond the usual.')),
});

export type Elite = z.output<typeof eliteSchema>;

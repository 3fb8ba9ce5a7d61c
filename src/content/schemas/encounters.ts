import * as z from 'zod/mini';
import { effects } from './effects.ts';
import { described, drawList, id, orElse, reference, seconds, share, text, weight, whole } from './fields.ts';

const steps = (description: string) => whole(0, 1000, description);

const budget = z.object({
  awake: whole(0, 1000, 'The most enemies awake at once.'),
  nearby: whole(0, 1000, 'Nothing spawns while this many enemies are near the hero.'),
  nearbySteps: steps('How many steps count as near.'),
  total: whole(0, 100_000, 'The most spawns in one maze.'),
  cooldown: seconds('The least time between spawns.'),
  spawnWithin: steps('A point spawns only with the hero within so many steps.'),
  spawnBeyond: steps('And more than so many steps away.'),
  rearmTime: seconds('How long after its enemy dies a point is armed again.'),
  dormantBeyond: steps('An unalerted enemy farther behind than this goes dormant.'),
  bodies: whole(1, 1000, 'Nothing is split or summoned beyond so many awake bodies.'),
});

export type Budget = z.output<typeof budget>;

const loot = z.object({
  coinsMin: whole(1, 1_000_000, 'The fewest coins in a dead end.'),
  coinsMax: whole(1, 1_000_000, 'The most coins in a dead end.'),
  itemChance: share('How often a dead end holds an item instead.'),
  chestCoins: whole(0, 1_000_000, 'The coins in a corridor chest, beside its item.'),
});

export const encounterTableSchema = z.object({
  id: id(),
  enemies: drawList('monsters', 'Who spawns.'),
  items: drawList('items', 'What lies in dead ends and chests.'),
  traps: drawList('traps', 'The traps in its corridors.'),
  events: drawList('events', 'The text events in its corridors.'),
  loot: described(loot, 'How rich it is.'),
  budget: described(budget, 'What the director may spawn.'),
});

export type EncounterTable = z.output<typeof encounterTableSchema>;

export const trapSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  sprite: reference('sprites', 'Its picture.'),
  effects: effects('What happens to whoever sets it off.'),
});

const outcome = z.object({
  weight: weight(),
  text: text('What the player is told.'),
  effects: effects('What happens.'),
});

const choice = z.object({
  label: text('The choice, as its button reads.'),
  cost: orElse(0, whole(0, 1_000_000, 'Its price in gold. It cannot be chosen without.')),
  ppCost: orElse(
    0,
    whole(0, 999, 'Its price in PP, taken in all from the fullest skills. It cannot be chosen without.'),
  ),
  outcomes: described(z.array(outcome).check(z.minLength(1)), 'One of these is drawn.'),
});

export const textEventSchema = z.object({
  id: id(),
  name: text('Its title.'),
  text: text('What the hero finds.'),
  sprite: z.optional(reference('sprites', 'Its picture, if not the shrine.')),
  choices: described(z.array(choice).check(z.minLength(2), z.maxLength(3)), 'At least one must be free.'),
});

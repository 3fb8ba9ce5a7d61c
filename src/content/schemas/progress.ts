import * as z from 'zod/mini';
import { effects } from './effects.ts';
import { described, flag, id, list, oneOf, orElse, reference, softReference, text, whole } from './fields.ts';

const widens = z.object({
  bag: orElse(0, whole(0, 100, 'How many more items the bag holds.')),
  pedestals: orElse(0, whole(0, 4, 'How many more pedestals the first room has.')),
  redraws: orElse(0, whole(0, 100, "How many more times in a run the stairs' boons can be drawn again.")),
});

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
  widens: z.prefault(described(widens, 'The choices that each rank adds.'), {}),
});

export type Upgrade = z.output<typeof upgradeSchema>;

/** What can be counted on any floor, and so in a run. */
const FLOOR_COUNTS = [
  'encounters',
  'kills',
  'ambushes',
  'bosses',
  'ailments',
  'ailmentKills',
  'baitedKills',
  'weaknessHits',
  'dodges',
  'vaults',
  'alarms',
  'trapsSprung',
  'chests',
  'events',
  'itemsUsed',
  'relics',
  'damageDealt',
  'damageTaken',
  'gold',
  'steps',
  'seconds',
  'explored',
  'floors',
  'depth',
  'clears',
] as const;

/** What the profile knows, whichever runs it came from. */
const PROFILE_COUNTS = ['dungeonsCleared', 'monstersMet'] as const;

/** The counts that can be narrowed to one monster. */
export const MONSTER_COUNTS: readonly string[] = ['encounters', 'kills', 'ambushes'];

export type FloorCount = (typeof FLOOR_COUNTS)[number];
export type ProfileCount = (typeof PROFILE_COUNTS)[number];

export function isProfileCount(count: string): count is ProfileCount {
  return PROFILE_COUNTS.some((name) => name === count);
}

const limit = z.object({
  count: oneOf(FLOOR_COUNTS, 'What is limited.'),
  atMost: whole(0, 1_000_000_000, 'How much of it is allowed.'),
});

export const achievementSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: text('How it is earned.'),
  sprite: reference('sprites', 'Its icon.'),
  count: oneOf([...FLOOR_COUNTS, ...PROFILE_COUNTS], 'What is counted. docs/progress.md explains each.'),
  atLeast: orElse(1, whole(1, 1_000_000_000, 'How much of it earns the achievement.')),
  within: orElse('all', oneOf(['floor', 'run', 'all'], 'One finished floor, one run, or all runs together.')),
  limits: list(limit, 'A floor or run that goes over one of these does not count.'),
  dungeon: z.optional(softReference('dungeons', 'Only runs in this dungeon count.')),
  hero: z.optional(softReference('heroes', 'Only runs with this hero count.')),
  monster: z.optional(
    softReference('monsters', 'Only this monster counts, for encounters, kills or ambushes.'),
  ),
  daily: orElse(false, flag('Only daily runs count.')),
  gold: orElse(0, whole(0, 1_000_000, 'The gold that it pays, once.')),
});

export type Achievement = z.output<typeof achievementSchema>;

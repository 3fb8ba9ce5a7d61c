import * as z from 'zod/mini';
import {
  described,
  id,
  list,
  number,
  oneOf,
  orElse,
  positive,
  reference,
  seconds,
  share,
  text,
  whole,
} from './fields.ts';
import { light } from './light.ts';
import { traitsSchema } from './traits.ts';

const ANSWERS = [
  'strike',
  'retreat',
  'sidestep',
  'vault',
  'shove',
  'flash',
  'dark',
  'light',
  'patience',
] as const;

const stats = z.object({
  maxHealth: positive(1_000_000, 'Health, before difficulty scales it.'),
  moveSpeed: number(0, 60, 'Cells a second when it walks to a noise. It patrols at half of this.'),
  attackDamage: number(0, 100_000, 'Attack, before difficulty scales it.'),
  attackRange: number(0, 32, 'How many cells ahead its plain blow covers, rounded up. Under 1 it has none.'),
  detectionRange: number(0, 32, 'How far ahead it notices the hero, in cells.'),
  attackCooldown: seconds('The time between its plain blows.'),
  defense: orElse(0, number(0, 100_000, 'Half of this comes off every hit. It never scales.')),
  skillCooldown: z.optional(seconds("The time between its skills, if not the rules' own.")),
});

const ai = z.object({
  behavior: oneOf(['Patrol', 'Aggressive', 'Defensive'], 'What it does until it meets the hero.'),
  aggroRadius: number(0, 32, 'Once alert, how far it tracks the hero and rouses allies.'),
  chaseSpeed: number(0, 60, 'Cells a second when alert.'),
  giveUpTime: seconds('How long it chases without seeing the hero.'),
  tree: z.optional(
    reference('behaviors', 'Its behaviour tree. If left out, the one named behavior_archetype.'),
  ),
});

const loot = z.object({
  goldMin: orElse(0, whole(0, 1_000_000, 'The least gold that it leaves.')),
  goldMax: orElse(0, whole(0, 1_000_000, 'The most gold that it leaves.')),
  dropChance: orElse(0, share('How often it drops an item.')),
  itemPool: list(reference('items', 'An item.'), 'What it can drop.'),
  experience: z.optional(number(0, 1_000_000, 'Experience for the kill. If left out, its maxHealth.')),
});

export const monsterSchema = z.object({
  id: id(),
  displayName: text('The name that players see.'),
  description: z.optional(text('Its page in the bestiary.')),
  rule: z.optional(text('Its one rule, in a sentence, for its inspect card.')),
  defeats: list(oneOf(ANSWERS, 'An answer.'), 'The answers that do not work on it, for its inspect card.'),
  roles: list(text('A role, such as brute or shooter.'), "The parts that it can take in a room's template."),
  light: light(),
  archetype: oneOf(['Melee', 'Ranged', 'Caster'], 'How it fights.'),
  prefabPath: z.optional(text('Names a sprite by its last part. A monster needs this or "sprite".')),
  sprite: z.optional(reference('sprites', 'Its picture. This wins over "prefabPath".')),
  spriteFolder: z.optional(text('A SpriteCollab folder that is used instead, when a pack has it.')),
  types: list(reference('types', 'A type.'), 'Decides which attacks hurt it more, or less.'),
  skills: list(reference('skills', 'A skill.'), 'What it uses between plain blows.'),
  traits: z._default(described(traitsSchema, 'Special rules. They combine.'), () => ({})),
  stats: described(stats, 'Its numbers.'),
  ai: described(ai, 'How it thinks.'),
  loot: z.prefault(described(loot, 'What a kill gives.'), {}),
});

export type Monster = z.output<typeof monsterSchema>;

/** `Prefabs/Enemies/Goblin` is the sprite `goblin`. */
export function spriteOf(monster: Monster): string {
  const name = monster.sprite ?? monster.prefabPath?.split(/[/\\]/).at(-1) ?? '';
  return name.toLowerCase();
}

export function treeOf({ ai, archetype }: Monster): string {
  return ai.tree ?? `${ai.behavior}_${archetype}`.toLowerCase();
}

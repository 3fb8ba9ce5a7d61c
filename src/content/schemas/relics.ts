import * as z from 'zod/mini';
import { effects } from './effects.ts';
import {
  colour,
  described,
  flag,
  id,
  list,
  number,
  oneOf,
  orElse,
  reference,
  seconds,
  share,
  text,
  whole,
} from './fields.ts';
import { unlock } from './unlock.ts';

const MOMENTS = [
  'ambush',
  'strike',
  'lineHit',
  'kill',
  'vault',
  'leap',
  'dodge',
  'sidestep',
  'shove',
  'hurt',
  'slam',
  'shut',
  'flash',
  'dazzle',
  'arrive',
  'stairs',
] as const;

export type Moment = (typeof MOMENTS)[number];

const AILMENTS = ['paralysis', 'poison', 'burn', 'stun'] as const;

const hook = z.object({
  on: oneOf(MOMENTS, 'When it fires. docs/builds.md explains each.'),
  against: z.optional(oneOf(AILMENTS, 'Only if the enemy suffers from this.')),
  lantern: z.optional(oneOf(['open', 'shut'], 'Only while the lantern is so.')),
  rests: orElse(0, seconds('How long it then cannot fire.')),
  effects: effects('What happens. The target is the enemy concerned, or else the hero.'),
});

const perks = z.partial(
  z.object({
    linesTurnCorner: flag("The hero's line skills go on round one bend."),
    pierceBonus: number(0, 10, 'The share of damage that a line gains for each enemy that it has passed.'),
    shutteredSpeed: number(0.1, 2, "Replaces the rules' speed with the lantern shut."),
    silentAmbush: flag('An ambush makes no noise.'),
    vaultsWalls: flag('The vault also clears a wall one cell thick.'),
    vaultsFreely: flag('The vault needs nothing to clear.'),
    reelsInDark: flag('A sidestep leaves an attacker reeling even where there is no light.'),
    movesHeavy: flag('The hero shoves and knocks back heavy monsters too, though never a boss.'),
    flashesAllRound: flag('The flash also catches those who face away.'),
    sparedAs: reference('types', 'Tiles that spare this type spare the hero.'),
    vaultCooldown: share("Multiplies the vault's cooldown."),
    ignoresTraps: flag('The hero walks over traps and leaves them armed.'),
    ambushesAiling: oneOf(AILMENTS, 'A hit on an enemy that suffers from this ends it, and is an ambush.'),
    contagionSteps: whole(1, 32, 'A dying enemy passes its ailments to others within so many steps.'),
    reviveShare: share('Once a run, a deadly hit leaves the hero with this share of health.'),
  }),
);

export const relicSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: text('What it does.'),
  sprite: reference('sprites', 'Its icon.'),
  family: z.optional(reference('families', 'The family that it counts toward.')),
  hooks: list(hook, 'What it does at certain moments.'),
  perks: z._default(described(perks, 'Rules that it changes while it is held.'), () => ({})),
  boon: orElse(true, flag('Whether the stairs can offer it.')),
  opener: orElse(false, flag('It needs no other relic, so the first room can offer it.')),
  unlock: unlock(),
});

export type Relic = z.output<typeof relicSchema>;
export type Hook = Relic['hooks'][number];
export type Perks = Relic['perks'];

export const familySchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: z.optional(text('How a build of it plays.')),
  sprite: reference('sprites', 'Its icon.'),
  colour: orElse('#ffc878', colour('The colour of its tag.')),
  bonus: z.optional(
    reference('relics', 'A relic that is in force while the hero holds enough of the family.'),
  ),
  bonusAt: orElse(3, whole(1, 100, 'How many are enough.')),
});

export type Family = z.output<typeof familySchema>;

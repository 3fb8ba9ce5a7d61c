import * as z from 'zod/mini';
import {
  described,
  flag,
  list,
  number,
  oneOf,
  orElse,
  positive,
  reference,
  seconds,
  share,
  whole,
} from './fields.ts';

function effect<const Name extends string, Fields extends z.core.$ZodLooseShape>(
  name: Name,
  description: string,
  fields: Fields,
) {
  const schema = z.object({
    effect: z.literal(name),
    chance: orElse(1, share('How often it happens.')),
    onUser: orElse(false, flag('Happens once, to whoever caused it, instead of to each target.')),
    ...fields,
  });
  return described(schema, description);
}

const amount = (description: string) => whole(-1_000_000, 1_000_000, description);

const lingering = (damage: number, time: number) => ({
  damage: orElse(damage, whole(1, 100_000, 'Health lost each second.')),
  seconds: orElse(time, seconds('How long it lasts.')),
});

const portion = () => ({
  health: orElse(0, whole(0, 1_000_000, 'So much health.')),
  share: orElse(0, share('And this share of full health.')),
});

/** Skills, items, traps, events, relics and upgrades all do their work through these. */
const effectSchema = z.discriminatedUnion('effect', [
  effect('paralysis', 'Slows everything that the target does; then it is immune for a while.', {}),
  effect('poison', 'Weak damage for a long time.', lingering(1, 6)),
  effect('burn', 'Strong damage for a short time.', lingering(2, 3)),
  effect('stun', 'Stops the target, and cancels what it was winding up.', {
    seconds: orElse(1, seconds('How long it lasts.')),
  }),
  effect('buff', 'Raises a stat for a while.', {
    stat: oneOf(['attack', 'defense', 'speed'], 'A defense buff divides the damage taken.'),
    factor: orElse(1.5, number(1, 10, 'How many times stronger.')),
    seconds: orElse(8, seconds('How long it lasts.')),
  }),
  effect('status', 'Gives any status.', {
    status: reference('statuses', 'Which.'),
    seconds: z.optional(seconds("How long it lasts, if not the status's own time.")),
    strength: orElse(
      1,
      positive(100_000, 'The damage of its bites, or the factor of the stat that it scales.'),
    ),
  }),
  effect('cure', 'Ends every ailment.', {}),
  effect('heal', 'Restores health.', portion()),
  effect('damage', 'Takes health, whatever the defense.', portion()),
  effect('shield', 'Gives a shield, or tops one up to this much.', {
    health: whole(1, 1_000_000, 'The damage that it soaks up.'),
  }),
  effect('drain', 'Heals the user by part of the damage dealt.', {
    share: orElse(0.5, share('The part that heals.')),
  }),
  effect('recoil', 'Costs the user health.', { share: share('The share of full health lost.') }),
  effect('knockback', 'Pushes the target away from the user, to crash into whatever stops it.', {
    cells: orElse(1, whole(1, 32, 'How far.')),
  }),
  effect('pull', 'Drags the target toward the user.', { cells: orElse(1, whole(1, 32, 'How far.')) }),
  effect('swap', 'The user and the target change places.', {}),
  effect('dash', 'The user rushes the way that it faces, through anyone, to the farthest free cell.', {
    cells: whole(-32, 32, 'How far. Below 0 it leaps backward.'),
    crashSeconds: orElse(0, seconds('How long the user is stunned if it ends against a wall.')),
  }),
  effect('again', 'A monster turns on its target at once, with its plain blow ready.', {}),
  effect('smash', 'Breaks the inner walls beside the user.', {}),
  effect('douse', 'Shuts the lantern, and keeps it shut.', { seconds: orElse(2, seconds('For how long.')) }),
  effect('summon', 'Calls up enemies nearby, who give no reward.', {
    monster: z.optional(reference('monsters', "Who comes. If left out, one of the floor's enemies.")),
    count: orElse(1, whole(1, 24, 'How many come at once.')),
    most: orElse(3, whole(1, 24, 'How many one summoner can keep.')),
  }),
  effect('ally', "Calls up a monster of the hero's faction, who stays for the floor.", {
    monster: reference('monsters', 'Who comes.'),
    most: orElse(1, whole(1, 24, 'How many of them the hero can keep.')),
  }),
  effect('tile', "Lays a tile on a skill's cells, or else where the target is.", {
    tile: reference('tiles', 'Which.'),
  }),
  effect('plant', 'Sets tiles down in line with the user, each on a different side, where there is room.', {
    tile: reference('tiles', 'Which.'),
    count: orElse(1, whole(1, 4, 'On how many sides.')),
    cells: orElse(2, whole(1, 12, 'How far from the user.')),
  }),
  effect('skill', 'The user casts a skill at once, for free.', {
    skill: reference('skills', 'The skill.'),
    atTarget: orElse(false, flag('It spreads from where the target is, instead of from the user.')),
  }),
  effect('chain', 'A skill of the user lands on the target alone, and leaps on from enemy to enemy.', {
    skill: reference('skills', 'The skill. Its range is ignored.'),
    leaps: orElse(2, whole(0, 24, 'How many more it reaches.')),
    steps: orElse(3, whole(1, 32, 'How far each leap can go.')),
  }),
  effect('flash', "The hero's lantern flashes, whatever its charge.", {}),
  effect('noise', 'Makes a noise where the target is.', { steps: whole(1, 255, 'How far it carries.') }),
  effect('decoy', 'Throws something loud down the corridor.', {
    cells: orElse(8, whole(1, 32, 'How far it flies.')),
    steps: orElse(12, whole(1, 255, 'How far its noise carries.')),
  }),
  effect('smoke', 'Hides the hero. Enemies lose track, and can be ambushed again.', {
    seconds: orElse(4, seconds('How long it lasts.')),
  }),
  effect('map', 'Reveals the whole floor.', {}),
  effect('pick', 'Opens the inner wall that the hero faces.', {}),
  effect('restorePp', "Refills each of the hero's skills.", { pp: whole(-999, 999, 'By how much.') }),
  effect('readyVault', "Ends the vault's cooldown.", {}),
  effect('readyShove', "Ends the shove's cooldown.", {}),
  effect('charge', "Fills a shut lantern's charge.", {}),
  effect('gold', 'Gives gold, or takes it.', { amount: amount('How much.') }),
  effect('experience', 'Gives experience.', { amount: positive(1_000_000, 'How much.') }),
  effect('item', 'Gives an item.', {
    item: z.optional(reference('items', "Which. If left out, one of the floor's items.")),
  }),
  effect('relic', 'Gives a relic.', {
    relic: z.optional(reference('relics', 'Which. If left out, any that the hero could be offered.')),
    family: z.optional(reference('families', 'It is drawn from this family, while any of that is left.')),
  }),
  effect('grow', "Changes one of the hero's stats for the rest of the run.", {
    stat: oneOf(['maxHealth', 'attack', 'defense'], 'Which.'),
    amount: amount('By how much.'),
  }),
]);

export function effects(description: string) {
  return list(effectSchema, description);
}

export type Effect = z.output<typeof effectSchema>;
export type EffectName = Effect['effect'];
export type EffectOf<Name extends EffectName> = Extract<Effect, { effect: Name }>;

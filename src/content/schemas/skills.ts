import * as z from 'zod/mini';
import { effects } from './effects.ts';
import { flag, id, number, oneOf, orElse, reference, seconds, text, whole } from './fields.ts';
import { unlock } from './unlock.ts';

const RANGES = ['Front1', 'Front2', 'FrontLine', 'Around', 'Self', 'Cross', 'Ring', 'Lob', 'Allies'] as const;

export type SkillRange = (typeof RANGES)[number];

export const skillSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: z.optional(text('What it does, beyond its numbers.')),
  type: reference('types', 'Its type.'),
  range: oneOf(
    RANGES,
    'The cells that it covers. Cross is four lines; Ring is two to three cells away; Lob falls on the ' +
      'nearest foe in sight and the cells beside it; Allies is the user and its friends nearby.',
  ),
  power: number(0, 100_000, 'Damage is power x attack / 10, less half the defense. 0 deals none.'),
  pp: whole(1, 999, 'How many times the hero can use it.'),
  accuracy: orElse(100, number(0, 100, 'How often it hits, out of 100.')),
  windUp: orElse(0, seconds("The time before it lands. An enemy takes at least the rules' marking time.")),
  recovery: orElse(0.5, seconds('How long the user stays busy afterwards.')),
  noise: z.optional(whole(0, 255, 'How many steps its noise carries, if not as far as any fight.')),
  effects: effects('What it does besides damage.'),
  icon: z.optional(reference('sprites', "Its icon, if not its type's.")),
  boon: orElse(true, flag('Whether the stairs can offer it to the hero.')),
  unlock: unlock(),
});

export type Skill = z.output<typeof skillSchema>;

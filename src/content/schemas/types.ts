import * as z from 'zod/mini';
import { colour, id, list, oneOf, orElse, reference, text } from './fields.ts';

const LOOKS = [
  'impact',
  'splash',
  'flame',
  'leaves',
  'bolt',
  'wind',
  'bubbles',
  'dust',
  'rocks',
  'swarm',
] as const;

const defenders = (description: string) => list(reference('types', 'A type.'), description);

export const typeSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  colour: orElse('#e3d8b8', colour('Its colour in menus and effects.')),
  icon: z.optional(reference('sprites', 'The icon of its skills.')),
  look: orElse('impact', oneOf(LOOKS, 'The effect that its skills show.')),
  strongAgainst: defenders('Takes double damage from it.'),
  weakAgainst: defenders('Takes half damage from it.'),
  uselessAgainst: defenders('Takes nothing from it.'),
});

export type ElementType = z.output<typeof typeSchema>;

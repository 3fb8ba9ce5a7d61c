import * as z from 'zod/mini';
import { colour, described, id, list, oneOf, orElse, reference, weight } from './fields.ts';
import { terrainRuleSchema } from './terrain.ts';

const decal = z.object({
  sprite: reference('sprites', 'Its picture.'),
  place: oneOf(['floor', 'wallFoot', 'wallFace', 'wallTop'], 'Where it is scattered.'),
  weight: weight(),
  glow: z.optional(colour('The light that it gives.')),
});

const light = z.object({
  lantern: orElse('#ffd9a0', colour("The lantern's light.")),
  memory: orElse('#2f4168', colour('The tint of what is explored but out of sight.')),
});

export const biomeSchema = z.object({
  id: id(),
  tileset: reference('tilesets', 'The tileset of a dungeon that names none.'),
  decals: list(decal, 'Props and stains, which change no rule.'),
  light: z.prefault(described(light, 'Its colours of light.'), {}),
  terrain: z.optional(terrainRuleSchema),
});

export type Biome = z.output<typeof biomeSchema>;

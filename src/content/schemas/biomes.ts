import * as z from 'zod/mini';
import { colour, described, id, list, oneOf, orElse, reference, weight } from './fields.ts';
import { musicSchema } from './music.ts';
import { terrainRuleSchema } from './terrain.ts';

const decal = z.object({
  sprite: reference('sprites', 'Its picture.'),
  place: oneOf(['floor', 'wallFoot', 'wallFace', 'wallTop'], 'Where it is scattered.'),
  weight: weight(),
  glow: z.optional(colour('The light that it gives.')),
});

export const USUAL_LIGHT = { lantern: '#ffd9a0', memory: '#2f4168' };

const light = z.object({
  lantern: orElse(USUAL_LIGHT.lantern, colour("The lantern's light.")),
  memory: orElse(USUAL_LIGHT.memory, colour('The tint of what is explored but out of sight.')),
});

export const biomeSchema = z.object({
  id: id(),
  tileset: reference('tilesets', 'The tileset of a dungeon that names none.'),
  decals: list(decal, 'Props and stains, which change no rule.'),
  light: z.prefault(described(light, 'Its colours of light.'), {}),
  music: z.optional(described(musicSchema, 'Its theme. That of the biome "village" plays outside a run.')),
  terrain: z.optional(terrainRuleSchema),
});

export type Biome = z.output<typeof biomeSchema>;

import * as z from 'zod/mini';
import { described, number, orElse, positive, reference, share, whole } from './fields.ts';

// A rule lays tiles over a floor. Any of their numbers that it leaves out are as their entries have them.

const coverage = (fallback: number) => orElse(fallback, share('The share of the floor that it covers.'));

const grass = z.object({
  rule: z.literal('grass'),
  coverage: coverage(0.14),
  seenWithin: z.optional(whole(0, 32, 'Whoever stands in it is seen only from so many cells away.')),
});

const pools = z.object({
  rule: z.literal('pools'),
  coverage: coverage(0.12),
  speed: z.optional(number(0.1, 1, 'Multiplies the speed of a step into water.')),
  noise: z.optional(whole(0, 255, 'How many steps a splash carries.')),
  conducts: z.optional(reference('types', 'Skills of this type spread through a whole pool.')),
  wadedBy: z.optional(z.array(reference('types', 'A type that pools do not slow.'))),
});

const charged = z.object({
  rule: z.literal('charged'),
  coverage: coverage(0.1),
  beat: z.optional(number(0.5, 60, 'Seconds between sparks.')),
  damage: z.optional(positive(100_000, 'The damage of a spark, before difficulty scales it.')),
  spares: z.optional(z.array(reference('types', 'A type that sparks do not hurt.'))),
});

const braziers = z.object({
  rule: z.literal('braziers'),
  coverage: coverage(0.025),
  darkSight: orElse(5, whole(1, 32, "The hero's sight away from any lit brazier.")),
  reach: orElse(10, whole(1, 255, 'Within so many steps of a lit brazier, sight is whole again.')),
});

const currents = z.object({
  rule: z.literal('currents'),
  coverage: coverage(0.12),
  speed: z.optional(number(0.5, 60, 'Cells a second at which it carries the hero.')),
});

const patches = z.object({
  rule: z.literal('patches'),
  tile: reference('tiles', 'What the patches are made of.'),
  coverage: coverage(0.12),
});

export const terrainRuleSchema = z.discriminatedUnion('rule', [
  described(grass, 'Tall grass hides whoever stands in it.'),
  described(pools, 'Pools are slow and loud, and conduct.'),
  described(charged, 'Charged floor sparks on a beat.'),
  described(braziers, 'It is dark until the hero walks past braziers and lights them.'),
  described(patches, 'Patches of any tile that can be walked on.'),
  described(currents, 'Currents carry the hero one way.'),
]);

export type TerrainRule = z.output<typeof terrainRuleSchema>;
export type TerrainRuleName = TerrainRule['rule'];
export type TerrainRuleOf<Name extends TerrainRuleName> = Extract<TerrainRule, { rule: Name }>;

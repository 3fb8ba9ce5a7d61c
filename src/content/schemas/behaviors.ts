import * as z from 'zod/mini';
import { described, flag, id, oneOf, reference, share, text, whole } from './fields.ts';

const steps = (description: string) => whole(0, 255, description);

const conditions = z.partial(
  z.object({
    alert: flag('It knows where the hero is, or was a moment ago.'),
    searching: flag('It has given up the chase, and has not yet finished looking.'),
    heardNoise: flag('It has heard a noise that it has not yet looked into.'),
    seesHero: flag('It is alert and has the hero in sight.'),
    awayFromPost: flag('It is off its patrol loop.'),
    allyIsCloser: flag('Another alert enemy is on the way between it and the hero.'),
    skillReady: flag('Its skills are off cooldown.'),
    heroWithin: steps('The hero is no more than so many steps away.'),
    heroBeyond: steps('The hero is more than so many steps away.'),
    healthBelow: share('Its health is below this share.'),
    phase: whole(0, 2, 'It is in this phase, counted from 0.'),
  }),
);

export type Conditions = Required<z.output<typeof conditions>>;

const ACTIONS = [
  'patrol',
  'roam',
  'guard',
  'investigate',
  'search',
  'goHome',
  'chase',
  'flank',
  'lineUp',
  'backOff',
  'useSkill',
  'support',
  'standGround',
  'seekLight',
] as const;

export type ActionName = (typeof ACTIONS)[number];

/** A node has exactly one of `do`, `first` and `use`. */
export interface TreeNode {
  name?: string;
  when?: Partial<Conditions>;
  do?: ActionName;
  first?: TreeNode[];
  use?: string;
}

const node: z.ZodMiniType<TreeNode> = z.object({
  name: z.optional(text('A label, which test mode shows.')),
  when: z.optional(described(conditions, 'The node is passed over unless all of these hold.')),
  do: z.optional(oneOf(ACTIONS, 'An action. One that cannot be done now is passed over.')),
  first: z.optional(described(z.array(z.lazy(() => node)), 'Nodes to try in order, until one acts.')),
  use: z.optional(reference('behaviors', 'Another tree to try.')),
});

export const behaviorSchema = z.object({ id: id(), root: node });

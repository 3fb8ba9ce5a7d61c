import * as z from 'zod/mini';
import { arena, armour } from './bosses.ts';
import { effects } from './effects.ts';
import { described, list, number, orElse, positive, reference, seconds, share, whole } from './fields.ts';

const shield = z.object({
  health: whole(1, 1_000_000, 'The damage that it soaks up, before difficulty scales it.'),
});

function phase(threshold: number, description: string) {
  const fields = z.object({
    at: orElse(threshold, share('The share of health at which it begins.')),
    skills: z.optional(
      z.array(reference('skills', 'A skill that it uses from then on, in place of the old.')),
    ),
    speed: orElse(1.15, number(0.1, 10, 'Multiplies its speed, and how often it uses skills.')),
  });
  return z.prefault(described(fields, description), {});
}

const phases = z.object({
  second: phase(0.7, 'The second phase.'),
  third: phase(0.3, 'The third phase.'),
  changeTime: orElse(1.5, seconds('How long it is invulnerable between phases.')),
});

const splitter = z.object({
  splitCount: orElse(2, whole(0, 3, 'How many times it can divide.')),
  splitTime: orElse(0.4, seconds('How long dividing takes.')),
});

const teleporter = z.object({
  cooldown: orElse(5, seconds('The least time between jumps.')),
  windUp: orElse(0.8, seconds('How long the cell is marked before the jump.')),
  steps: orElse(1, whole(1, 12, 'How many steps from the hero it tries to land.')),
});

const blackhole = z.object({
  escorts: list(
    reference('monsters', 'An escort.'),
    'Who comes with it and must die first. With none, all other awake enemies must.',
  ),
  speed: orElse(0.5, share('Multiplies its speed until it transforms.')),
  pullSteps: orElse(5, whole(0, 32, 'From how many steps away it drags the hero.')),
  pullTime: orElse(1.5, positive(60, 'Seconds between drags of one cell.')),
  transformTime: orElse(2, seconds('How long it takes to transform.')),
  pulseCells: orElse(3, whole(0, 32, 'How far its pulse throws the hero.')),
  stormTime: orElse(6, number(0, 10, 'Seconds of storm in each cycle of 10. The rest is calm.')),
  stingPower: orElse(3, number(0, 1000, 'The power with which the storm stings neighbours each second.')),
});

const regenerate = z.object({
  health: positive(1_000_000, 'Health regained each second, before difficulty scales it.'),
  delay: orElse(2, seconds('How long a hit stops the healing.')),
});

const signature = z.object({
  skill: reference('skills', 'One of its skills, which it favours.'),
  effects: effects('What that skill also does, from this monster.'),
});

const volatile = z.object({ skill: reference('skills', 'The skill with which it goes off.') });
const remains = z.object({ tile: reference('tiles', 'What it leaves.') });
const swarm = z.object({ companions: orElse(2, whole(1, 8, 'How many more come with it.')) });
const slowTurning = z.object({ seconds: orElse(0.8, seconds('How long a quarter turn takes.')) });
const blind = z.object({ hearing: orElse(7, whole(1, 32, 'From how many steps it places a noise.')) });
const lightSeeking = z.object({
  steps: orElse(9, whole(1, 32, 'From how many steps an open lantern draws it.')),
});
const hunting = z.object({
  steps: orElse(6, whole(1, 32, 'From how many steps it finds a hero in the dark.')),
});
const stony = z.object({ damageShare: orElse(0.5, share('The share of damage that it takes while lit.')) });
const plain = () => z.object({});

export const traitsSchema = z.partial(
  z.object({
    shield: described(shield, 'Absorbs damage first. It does not come back.'),
    phases: described(phases, 'Changes skills and speed twice as its health falls.'),
    armour: described(armour, 'Nothing hurts it until the hero makes an opening.'),
    arena: described(arena, 'As a boss it has a hall of its own, which changes with its phases.'),
    splitter: described(splitter, 'Divides into two at death, each with half the health.'),
    teleporter: described(teleporter, 'Marks a cell near the hero, then jumps to it.'),
    blackhole: described(blackhole, 'Invulnerable and dragging until its escorts die; then a storm.'),
    regenerate: described(regenerate, 'Heals while it is left alone.'),
    signature: described(signature, 'One of its skills does more than it does for others.'),
    volatile: described(volatile, 'A push lights its fuse, and it dies when it goes off.'),
    remains: described(remains, 'Leaves a tile where it dies, unless it burns or falls.'),
    swarm: described(swarm, 'Never comes alone.'),
    lookout: described(plain(), 'Once alert, runs to the nearest friend who is not.'),
    flying: described(plain(), 'Cannot be vaulted, crosses pits, and feels no ground.'),
    heavy: described(plain(), 'Nothing pushes it.'),
    piercing: described(plain(), 'Shoots through its friends, and does them no harm.'),
    slowTurning: described(slowTurning, 'Takes time to turn.'),
    shieldWall: described(plain(), 'Cannot be hurt from the front while it can act.'),
    blind: described(blind, 'Finds the hero by noise alone. Light and the flash mean nothing to it.'),
    lightSeeking: described(lightSeeking, 'Comes for an open lantern, and cannot find a hero in the dark.'),
    stony: described(stony, 'Moves only while unlit, and is hard while lit.'),
    shadowy: described(plain(), 'Unseen and unhurt while unlit. It sees in the dark.'),
    disguised: described(plain(), 'Passes for a chest until the hero is beside it.'),
    hunting: described(hunting, 'Always knows where an open lantern is.'),
  }),
);

export type Traits = Required<z.output<typeof traitsSchema>>;
export type TraitName = keyof Traits;

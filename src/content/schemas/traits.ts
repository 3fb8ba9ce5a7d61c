import * as z from 'zod/mini';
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

export const traitsSchema = z.partial(
  z.object({
    shield: described(shield, 'Absorbs damage first. It does not come back.'),
    phases: described(phases, 'Changes skills and speed twice as its health falls.'),
    splitter: described(splitter, 'Divides into two at death, each with half the health.'),
    teleporter: described(teleporter, 'Marks a cell near the hero, then jumps to it.'),
    blackhole: described(blackhole, 'Invulnerable and dragging until its escorts die; then a storm.'),
    regenerate: described(regenerate, 'Heals while it is left alone.'),
  }),
);

export type Traits = Required<z.output<typeof traitsSchema>>;
export type TraitName = keyof Traits;

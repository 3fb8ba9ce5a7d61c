import * as z from 'zod/mini';
import { DIRECTIONS } from '../../core/direction.ts';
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
  positive,
  reference,
  share,
  text,
  whole,
} from './fields.ts';
import { light } from './light.ts';

/** From the bottom up. A cell holds one tile of each at the most. */
export const LAYERS = ['ground', 'cover', 'air'] as const;

export type Layer = (typeof LAYERS)[number];

const tag = () => text('A tag of a tile, or the id of a type.');

const flow = z.object({
  direction: oneOf(DIRECTIONS, 'Which way.'),
  speed: orElse(7, number(0.5, 60, 'Cells a second.')),
});

const spreads = z.object({
  every: positive(3600, 'Seconds between tries.'),
  chance: orElse(1, share('How often a try takes each neighbour.')),
  onto: list(
    tag(),
    'It takes only cells with one of these tags. With none it billows into any empty cell, and all of it ends together.',
  ),
});

const bursts = z.object({
  damage: positive(100_000, "What it does. The floor's difficulty scales it for monsters."),
  wide: orElse(
    true,
    flag('It takes the eight cells round it too, and touches them with "blast" and "fire".'),
  ),
  noise: orElse(12, whole(0, 255, 'How many steps its noise carries.')),
});

const reaction = z.object({
  to: text(
    'A tag of a tile that comes to or spreads toward its cell, the type of a skill that lands there, or one of step, strike, shove, crash, blast, lantern, shutter, search and key.',
  ),
  becomes: z.optional(reference('tiles', 'What it turns into. If left out, it is gone.')),
});

export const tileSchema = z.object({
  id: id(),
  name: text('The name that players see.'),
  description: z.optional(text('What it does.')),
  layer: orElse('cover', oneOf(LAYERS, 'Whether it is the ground, lies on it, or hangs over it.')),
  terrain: z.optional(
    oneOf(
      ['grass', 'pool', 'charged', 'brazier', 'litBrazier'],
      "The tileset's terrain that it is drawn as.",
    ),
  ),
  sprite: z.optional(reference('sprites', 'Its picture.')),
  colour: z.optional(colour('The wash that shows it, when it has no picture.')),
  look: z.optional(oneOf(['fire', 'smoke', 'water', 'pit'], 'A picture that the game paints itself.')),
  light: light(),
  tags: list(tag(), 'What other tiles know it by.'),
  solid: orElse(false, flag('Nobody can enter it, and skills stop at it.')),
  fixed: orElse(
    false,
    flag('No other tile is laid in its place. It changes only by its own reactions and time.'),
  ),
  pushable: orElse(false, flag('The hero can shove it.')),
  rolls: z.optional(whole(1, 32, 'How many cells a shove sends it, if not as far as anything else.')),
  chasm: orElse(
    false,
    flag('Only fliers enter it. It can be vaulted, and swallows a monster that is pushed in.'),
  ),
  muffles: orElse(false, flag('Only a loud noise passes it.')),
  screens: orElse(false, flag('Lines and throws reach it, and go no farther.')),
  opaque: orElse(false, flag('Nobody can see through it.')),
  seenWithin: z.optional(whole(0, 32, 'Whoever stands in it is seen only from so many cells away.')),
  speed: orElse(1, number(0.1, 10, 'Multiplies the speed of a step into it.')),
  noise: orElse(0, whole(0, 255, "How many steps the hero's footfall on it carries, at the least.")),
  conducts: z.optional(reference('types', 'Skills of this type spread through all of it that is joined.')),
  flow: z.optional(described(flow, 'It carries the hero, who cannot walk against it.')),
  beat: z.optional(number(0.1, 60, 'Seconds between its strokes.')),
  damage: orElse(
    0,
    number(0, 100_000, 'What a stroke does to whoever is on it, before difficulty scales it.'),
  ),
  cause: z.optional(
    oneOf(['spark', 'fire', 'blast', 'trap'], 'What its damage counts as, if not as its own.'),
  ),
  effects: effects('What happens to whoever enters it.'),
  spares: list(reference('types', 'A type.'), 'Types that it neither slows nor harms.'),
  effort: orElse(0, whole(0, 100, 'How many steps farther travel and bots walk to go round it.')),
  danger: orElse(0, whole(0, 100, 'How many steps farther everyone walks to go round it.')),
  signals: z.optional(text('A tag with which it touches the tiles nearby, when someone steps on it.')),
  lasts: z.optional(positive(3600, 'Seconds until it is gone.')),
  leaves: z.optional(reference('tiles', 'What is left then.')),
  bursts: z.optional(
    described(bursts, 'It goes off when its time is up, on cells that are marked until then.'),
  ),
  hatches: orElse(
    false,
    flag('The monster whose remains it is gets up from it, with half its health, when its time is up.'),
  ),
  spreads: z.optional(described(spreads, 'It lays more of itself on the cells beside it.')),
  reactions: list(reaction, 'What turns it into something else.'),
});

export type Tile = z.output<typeof tileSchema>;

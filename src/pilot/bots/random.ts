import { SKILL_SLOTS } from '../../content/schemas/heroes.ts';
import { DIRECTIONS, type Direction } from '../../core/direction.ts';
import { Random } from '../../core/random.ts';
import type { HeroCommand } from '../../game/commands.ts';
import type { Perception } from '../../game/perception.ts';
import type { BotMaker } from './bot.ts';
import { follow, Tour } from './tour.ts';

/** A walk that was all whim would never leave the first corridor, and so would try out very little. */
const WHIM_CHANCE = 0.4;

/** At each tick of a recovery. */
const CUT_IN_CHANCE = 0.02;

/** One more than any prompt has, so that some answers are wrong. */
const PROMPT_OPTIONS = 8;

/** Sends every command that a player's controls can in a run, sensible or not. */
export const randomBot: BotMaker = (content, seed) => {
  const random = Random.stream(seed, 'random bot');
  let mazeNumber = -1;
  let tour = new Tour();

  const whim = ({ hero }: Perception): HeroCommand | undefined => {
    const direction = random.pick(DIRECTIONS) as Direction;
    const aim = random.chance(0.5) ? { direction } : {};
    const item = random.pick([...hero.bag.map((slot) => slot.item), random.pick(content.items.all)]);

    return random.pick<HeroCommand>([
      { type: 'move', direction },
      { type: 'face', direction },
      { type: 'strike', ...aim },
      { type: 'skill', slot: random.below(SKILL_SLOTS), ...aim },
      { type: 'item', item: item?.id ?? '', ...aim },
      { type: 'throw', item: item?.id ?? '', ...aim },
      { type: 'vault', ...aim },
      { type: 'shove', ...aim },
      { type: 'shutter' },
      { type: 'wait' },
      { type: 'descend' },
    ]);
  };

  return {
    decide(seen) {
      if (!seen.prompt && seen.tick < seen.hero.busyUntil && !random.chance(CUT_IN_CHANCE)) return null;
      if (seen.prompt) return { type: 'choose', option: random.below(PROMPT_OPTIONS) };
      if (seen.mazeNumber !== mazeNumber) tour = new Tour();
      mazeNumber = seen.mazeNumber;

      return (random.chance(WHIM_CHANCE) && whim(seen)) || follow(seen, tour.onward(seen));
    },
  };
};

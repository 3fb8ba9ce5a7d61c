import type { Moment } from '../../content/schemas/relics.ts';
import type { HeroCommand } from '../../game/commands.ts';
import type { Perception } from '../../game/perception.ts';
import type { BotMaker } from './bot.ts';
import { answerPrompt } from './choices.ts';
import { type Foe, Foes } from './foes.ts';
import { Manual } from './manual.ts';
import { Tour } from './tour.ts';

/** What a bot keeps in mind for as long as it is on one floor. */
interface FloorMind {
  mazeNumber: number;
  arrivedAt: number;
  manual: Manual;
  tour: Tour;
  memory: Foes;
}

/** All that one decision rests on. */
export interface Situation extends FloorMind {
  seen: Perception;
  /** Nearest first. */
  foes: readonly Foe[];
}

/** One habit of play. It gives null when it has nothing to do. */
export type Tactic = (situation: Situation) => HeroCommand | null;

export const WAIT: HeroCommand = { type: 'wait' };

/**
 * A bot that does what the first of its tactics to have an answer says.
 * `shuns` are the moments that its style seldom brings about, and so wants no relic for.
 */
export function botOf(tactics: readonly Tactic[], shuns: readonly Moment[] = []): BotMaker {
  return (content) => {
    let mind: FloorMind | undefined;

    return {
      decide(seen) {
        if (mind?.mazeNumber !== seen.mazeNumber) {
          const manual = new Manual(content, seen);
          mind = {
            mazeNumber: seen.mazeNumber,
            arrivedAt: seen.tick,
            manual,
            tour: new Tour(),
            memory: new Foes(manual),
          };
        }
        if (seen.prompt)
          return { type: 'choose', option: answerPrompt(mind.manual, seen, seen.prompt, shuns) };

        const { mazeNumber, arrivedAt, manual, tour, memory } = mind;
        const foes = memory.survey(seen);
        return firstOf(tactics, { mazeNumber, arrivedAt, manual, tour, memory, seen, foes }) ?? WAIT;
      },
    };
  };
}

export function firstOf(tactics: readonly Tactic[], situation: Situation): HeroCommand | null {
  for (const tactic of tactics) {
    const command = tactic(situation);
    if (command) return command;
  }
  return null;
}

/** The command that puts the lantern as wanted, unless it already is. */
export function lantern({ hero }: Perception, wanted: 'open' | 'shut'): HeroCommand | null {
  return hero.shuttered === (wanted === 'shut') ? null : { type: 'shutter' };
}

export function isBossFight({ foes }: Situation): boolean {
  return foes.some((foe) => foe.look?.boss);
}

import type { Catalogues } from '../../content/content.ts';
import type { Moment } from '../../content/schemas/relics.ts';
import { ahead } from '../../core/direction.ts';
import { Random } from '../../core/random.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { Command, HeroCommand } from '../../game/commands.ts';
import type { Perception } from '../../game/perception.ts';
import { isOccupied } from '../ground.ts';
import { Attention } from './attention.ts';
import type { Bot, BotMaker } from './bot.ts';
import { answerPrompt } from './choices.ts';
import { Dangers } from './dangers.ts';
import { type Foe, Foes } from './foes.ts';
import type { Habits } from './habits.ts';
import { Manual } from './manual.ts';
import { Tour } from './tour.ts';

interface Nerves {
  readonly random: Random;
  /** The start of the newest mark that it has answered, rightly or not. */
  answeredMarkAt: number;
  /** After a wrong answer it presses nothing until then. */
  flusteredUntil: number;
  /** Since when a hazard has kept it from walking on. */
  waitingSince: number | null;
}

/** What a bot keeps in mind for as long as it is on one floor. */
interface FloorMind {
  mazeNumber: number;
  arrivedAt: number;
  manual: Manual;
  tour: Tour;
  memory: Foes;
  attention: Attention;
}

/** All that one decision rests on. */
export interface Situation extends Omit<FloorMind, 'mazeNumber' | 'attention'> {
  habits: Habits;
  nerves: Nerves;
  /** Without what is too new to have been noticed. */
  seen: Perception;
  /** Nearest first. */
  foes: readonly Foe[];
  dangers: Dangers;
}

/** One habit of play. It gives null when it has nothing to do. */
export type Tactic = (situation: Situation) => HeroCommand | null;

/** Stays put. It is never sent, because an attack could not cut it short. */
export const WAIT: HeroCommand = { type: 'wait' };

/** A hand needs this long between an attack and the dodge after it. A bot that is waiting looks as often. */
export const PRESS_TICKS = ticksIn(0.1);

/**
 * A bot that does what the first of its tactics to have an answer says.
 * `shuns` are the moments that its style seldom brings about, and so wants no relic for.
 */
export function botOf(tactics: readonly Tactic[], habits: Habits, shuns: readonly Moment[] = []): BotMaker {
  return (content, seed, changes) =>
    new Tactician(content, seed, { tactics, shuns, habits: { ...habits, ...changes } });
}

interface Style {
  tactics: readonly Tactic[];
  habits: Habits;
  shuns: readonly Moment[];
}

class Tactician implements Bot {
  restsUntil = 0;
  private readonly content: Catalogues;
  private readonly style: Style;
  private readonly nerves: Nerves;
  private mind: FloorMind | undefined;

  constructor(content: Catalogues, seed: string, style: Style) {
    this.content = content;
    this.style = style;
    this.nerves = {
      random: Random.stream(seed, 'blunders'),
      answeredMarkAt: -1,
      flusteredUntil: 0,
      waitingSince: null,
    };
  }

  decide(perceived: Perception): Command | null {
    const { nerves } = this;
    const { tactics, habits, shuns } = this.style;
    const { arrivedAt, manual, tour, memory, attention } = this.mindFor(perceived);
    const { prompt, tick } = perceived;
    if (prompt) return { type: 'choose', option: answerPrompt(manual, perceived, prompt, shuns) };

    const seen = attention.notice(perceived);
    const foes = memory.survey(seen);
    tour.watchForBoss(seen);
    const situation = {
      arrivedAt,
      manual,
      tour,
      memory,
      habits,
      nerves,
      seen,
      foes,
      dangers: new Dangers(seen, manual),
    };
    const wish = tick < nerves.flusteredUntil ? null : firstOf(tactics, situation);
    const command = wish && wish.type !== 'wait' && wouldBeTaken(seen, wish) ? wish : null;

    if (command) this.restsUntil = tick + (command.type === 'shutter' ? 1 : PRESS_TICKS);
    else this.restsUntil = Math.min(attention.nextNewsAt, nextMoment(seen, habits));
    return command;
  }

  private mindFor(seen: Perception): FloorMind {
    if (this.mind?.mazeNumber === seen.mazeNumber) return this.mind;

    const manual = new Manual(this.content, seen);
    this.mind = {
      mazeNumber: seen.mazeNumber,
      arrivedAt: seen.tick,
      manual,
      tour: new Tour(manual.design),
      memory: new Foes(manual),
      attention: new Attention(manual.design, ticksIn(this.style.habits.reaction)),
    };
    return this.mind;
  }
}

function wouldBeTaken(seen: Perception, command: HeroCommand): boolean {
  const { hero, tick } = seen;
  if (tick >= hero.busyUntil) return true;
  if (command.type === 'move') return !isOccupied(seen, ahead(hero, command.direction));

  return command.type === 'vault' || command.type === 'shove' || command.type === 'shutter';
}

/** It looks at least once in each reaction time, so that nothing is noticed late, and as its attack comes ready. */
function nextMoment({ tick, hero }: Perception, { reaction }: Habits): number {
  const isIdle = tick >= hero.busyUntil;
  const soon = tick + Math.max(1, Math.min(ticksIn(reaction), isIdle ? PRESS_TICKS : 2 * PRESS_TICKS));

  return hero.attackReadyAt > tick ? Math.min(soon, hero.attackReadyAt) : soon;
}

export function firstOf(tactics: readonly Tactic[], situation: Situation): HeroCommand | null {
  for (const tactic of tactics) {
    const command = tactic(situation);
    if (command) return command;
  }
  return null;
}

export function isBossFight({ foes }: Situation): boolean {
  return foes.some((foe) => foe.look?.boss);
}

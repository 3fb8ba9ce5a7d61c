import type { Catalogues } from '../../content/content.ts';
import type { Command } from '../../game/commands.ts';
import type { Perception } from '../../game/perception.ts';
import type { Habits } from './habits.ts';

/** A player for one run. It knows what a person would: what it perceives, and the content as its manual. */
export interface Bot {
  /**
   * Asked when the hero is free, when a prompt is open, and during a recovery that a dodge could cut short.
   * Null presses nothing.
   */
  decide(seen: Perception): Command | null;
  /** Until this tick it need not be asked again, unless the hero becomes free or a prompt opens. */
  readonly restsUntil?: number;
}

export type BotMaker = (content: Catalogues, seed: string, changes?: Partial<Habits>) => Bot;

import type { Catalogues } from '../../content/content.ts';
import type { Command } from '../../game/commands.ts';
import type { Perception } from '../../game/perception.ts';

/** A player for one run. It knows what a person would: what it perceives, and the content as its manual. */
export interface Bot {
  /** Asked whenever the hero is free to act, or a prompt is open. */
  decide(seen: Perception): Command;
}

export type BotMaker = (content: Catalogues, seed: string) => Bot;

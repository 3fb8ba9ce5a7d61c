import type { Content } from '../content/content.ts';
import { boonsWhere, plainStart } from '../game/start.ts';
import { Playthrough } from './playthrough.ts';
import type { Profile } from './profile.ts';
import { isOpen } from './unlocks.ts';

/** A run that the player has set out on. */
export interface Venture {
  playthrough: Playthrough;
  /** What it is played with: the installed packs, and anything that has been taken out of them since it began. */
  content: Content;
  /** Its dungeon or its hero was locked, so it earns nothing. */
  practice: boolean;
}

/** What a player picks in the hub, and what a shared link carries. */
export interface RunChoice {
  dungeon: string;
  seed: string;
  hero?: string;
}

export function beginVenture(content: Content, profile: Profile, choice: RunChoice): Venture {
  const start = {
    ...plainStart(content, choice),
    upgrades: profile.upgrades,
    boons: boonsWhere(content, (unlock) => isOpen(content, profile, { unlock })),
  };
  const chosen = [content.dungeons.get(start.dungeon), content.heroes.get(start.hero)];

  return {
    playthrough: Playthrough.begin(content, start),
    content,
    practice: !chosen.every((entry) => isOpen(content, profile, entry)),
  };
}

import type { Content } from '../content/content.ts';
import { boonsWhere, plainStart } from '../game/start.ts';
import { dailyPlan } from './progress/daily.ts';
import type { Profile } from './progress/profile.ts';
import { chosenHero, isOpen, openTier } from './progress/unlocks.ts';
import { TrackedRun } from './tracked-run.ts';

/** A run that the player has set out on. */
export interface PlayerRun {
  tracked: TrackedRun;
  /** What it is played with: the installed packs, and anything that has been taken out of them since it began. */
  content: Content;
  /** Its dungeon, hero or tier was locked, so it earns nothing. A daily run still earns all but the clear. */
  practice: boolean;
  /** The day whose daily run it is. */
  daily?: string;
}

interface Daily {
  day: string;
  site: Content;
}

/** What a player picks in the hub, and what a shared link carries. */
export interface RunChoice {
  dungeon: string;
  seed: string;
  hero?: string;
  tier?: number;
  /** For a daily run: its day, and the site's own packs, which it is played with. */
  daily?: Daily;
}

export function dailyChoice(site: Content, day: string): Required<Omit<RunChoice, 'tier'>> {
  return { ...dailyPlan(site, day), daily: { day, site } };
}

export function beginPlayerRun(content: Content, profile: Profile, choice: RunChoice): PlayerRun {
  if (choice.daily) return beginDaily(content, profile, choice, choice.daily);

  const start = {
    ...plainStart(content, { ...choice, hero: choice.hero ?? chosenHero(content, profile)?.id }),
    upgrades: profile.upgrades,
    boons: boonsWhere(content, (unlock) => isOpen(content, profile, { unlock })),
  };
  const dungeon = content.dungeons.get(start.dungeon);
  const chosen = [dungeon, content.heroes.get(start.hero)];

  return {
    tracked: TrackedRun.begin(content, start),
    content,
    practice:
      !chosen.every((entry) => isOpen(content, profile, entry)) ||
      (start.tier ?? 0) > openTier(profile, dungeon),
  };
}

/** Nothing of the player's reaches the run itself, so it is the same for everyone. */
function beginDaily(
  installed: Content,
  profile: Profile,
  choice: RunChoice,
  { day, site }: Daily,
): PlayerRun {
  const start = { ...plainStart(site, choice), boons: boonsWhere(site, () => true) };
  const dungeon = installed.dungeons.find(start.dungeon);

  return {
    tracked: TrackedRun.begin(site, start),
    content: site,
    practice: !dungeon || !isOpen(installed, profile, dungeon),
    daily: day,
  };
}

// What the hub shows a player, and when. All of it follows from the profile, so nothing more is stored.
import type { Content } from '../../content/content.ts';
import type { Dungeon } from '../../content/schemas/dungeons.ts';
import { SHIPPED_PACKS } from '../../formats/site-index.ts';
import { newProfile } from '../../records/progress/profile.ts';
import { isOpen, openDungeons, openedBetween } from '../../records/progress/unlocks.ts';
import { priceOf, rankOf } from '../../records/progress/upgrades.ts';
import type { Hub } from './hub.ts';
import type { PageName } from './pages/index.ts';

type Player = Pick<Hub, 'content' | 'profile' | 'run' | 'shelf'> & { packs: Pick<Hub['packs'], 'list'> };

/**
 * When each page earns a place in the bar, those that need it most first. A page that only keeps a record also waits
 * for a number of runs, so that they come one at a time.
 */
const MATTERS: Partial<Record<PageName, (player: Player) => boolean>> = {
  upgrades: ({ content, profile }) =>
    content.upgrades.all.some(
      (upgrade) => rankOf(profile, upgrade) > 0 || (priceOf(profile, upgrade) ?? Infinity) <= profile.gold,
    ),
  heroes: ({ content, profile }) =>
    content.heroes.all.filter((hero) => isOpen(content, profile, hero)).length > 1,
  daily: ({ profile }) => profile.history.length >= 4 || profile.bestDailies.length > 0,
  history: ({ profile }) => profile.history.length >= 5,
  bestiary: ({ profile }) => profile.history.length >= 2 && Object.keys(profile.bestiary).length > 0,
  achievements: ({ profile }) => profile.history.length >= 3 && profile.achievements.length > 0,
  boons: ({ content, profile }) =>
    profile.history.length >= 6 &&
    openedBetween(content, newProfile(), profile).some(({ kind }) => kind === 'relics' || kind === 'skills'),
  packs: ({ packs }) => packs.list.some(({ removable, on }) => removable || !on),
  saves: ({ shelf }) => shelf.length > 0,
};

export function pagesThatMatter(player: Player): PageName[] {
  return (Object.keys(MATTERS) as PageName[]).filter((name) => MATTERS[name]?.(player));
}

/** Whoever has changed the packs has come to see them, and is shown every dungeon at once. */
export function isNewcomer({ content, profile, run }: Player): boolean {
  const { gold, ...deeds } = profile;
  const hasPlayed = Object.values(deeds).some((held) => typeof held === 'object' && Object.keys(held).length);
  const isAsShipped = content.packs.map(({ id }) => id).join() === SHIPPED_PACKS.join();

  return !run && !hasPlayed && gold === 0 && isAsShipped;
}

/** The game's main mode: the first open dungeon whose stairs branch, and which has an end. */
export function flagshipOf(content: Content, profile: Player['profile']): Dungeon | undefined {
  return openDungeons(content, profile).find(({ branching, endless }) => branching && !endless);
}

/** The one that beat the player last time, or else the flagship, or else the first that is not yet cleared. */
export function suggestedDungeon({ content, profile }: Player): Dungeon | undefined {
  const open = openDungeons(content, profile);
  const unbeaten = open.filter(({ id }) => !profile.cleared.includes(id));
  const [last] = profile.history;
  const rematch = last?.outcome === 'died' ? unbeaten.find(({ id }) => id === last.dungeon) : undefined;

  return rematch ?? (last && flagshipOf(content, profile)) ?? unbeaten[0] ?? open[0];
}

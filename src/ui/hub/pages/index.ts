import type { FunctionComponent } from 'preact';
import { onDemand } from '../../kit/on-demand.tsx';
import { PageFailed } from '../../shell/page-failed.tsx';
import type { PageProps } from '../hub.ts';
import { DungeonsPage } from './dungeons.tsx';
import { SavesPage } from './saves.tsx';
import { SettingsPage } from './settings.tsx';

function progressPage(name: keyof typeof import('../progress/pages.ts')) {
  return onDemand<PageProps>(async () => (await import('../progress/pages.ts'))[name], PageFailed);
}

const PacksPage = onDemand(async () => (await import('./packs.tsx')).PacksPage, PageFailed);

/** The hub's pages, in order. Each is named by the message `hub-<key>`. */
export const PAGES = {
  dungeons: { icon: 'icon_map', Page: DungeonsPage },
  daily: { icon: 'icon_calendar', Page: progressPage('DailyPage') },
  heroes: { icon: 'icon_lantern', Page: progressPage('HeroesPage') },
  upgrades: { icon: 'icon_heart', Page: progressPage('UpgradesPage') },
  boons: { icon: 'icon_star', Page: progressPage('BoonsPage') },
  bestiary: { icon: 'icon_book', Page: progressPage('BestiaryPage') },
  achievements: { icon: 'icon_trophy', Page: progressPage('AchievementsPage') },
  history: { icon: 'icon_clock', Page: progressPage('HistoryPage') },
  packs: { icon: 'icon_pack', Page: PacksPage },
  saves: { icon: 'icon_bag', Page: SavesPage },
  settings: { icon: 'icon_gear', Page: SettingsPage },
} satisfies Record<string, { icon: string; Page: FunctionComponent<PageProps> }>;

export type PageName = keyof typeof PAGES;

import type { FunctionComponent } from 'preact';
import type { PageProps } from '../hub.ts';
import { DungeonsPage } from './dungeons.tsx';
import { SavesPage } from './saves.tsx';
import { SettingsPage } from './settings.tsx';

/** The hub's tabs, in order. Each is named by the message `hub-<key>`. */
export const PAGES = {
  dungeons: { icon: 'icon_map', Page: DungeonsPage },
  saves: { icon: 'icon_bag', Page: SavesPage },
  settings: { icon: 'icon_clock', Page: SettingsPage },
} satisfies Record<string, { icon: string; Page: FunctionComponent<PageProps> }>;

export type PageName = keyof typeof PAGES;

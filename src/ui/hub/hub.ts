import type { ComponentChild } from 'preact';
import type { Content } from '../../content/content.ts';
import type { PlayerRun, RunChoice } from '../../records/player-run.ts';
import type { Profile, RunRecord } from '../../records/progress/profile.ts';
import type { ShelvedSave } from '../../records/saves/save-file.ts';
import type { Blocker } from '../../records/saves/saved-run.ts';
import type { PackControls } from '../packs/pack-controls.ts';
import type { Replays } from '../replay/replay-buttons.tsx';
import type { SettingsControls } from '../settings/settings-form.tsx';
import type { ErasureRisk } from '../shell/erasure-dialog.tsx';

/** What every page of the hub can see and do. */
export interface Hub {
  content: Content;
  profile: Profile;
  /** The run in progress, or why it cannot go on. */
  run: PlayerRun | Blocker | null;
  settings: SettingsControls;
  shelf: readonly ShelvedSave[];
  erasureRisk: ErasureRisk | null;
  packs: PackControls;
  replays: Replays;
  /** Buttons to update and to install the game, which are null until there is something to offer. */
  updateOffer: ComponentChild;
  installOffer: ComponentChild;
  /** Asks first if there is a run in progress. */
  begin(choice: RunChoice): void;
  resume(): void;
  playAgain(record: RunRecord): void;
  /** Saves at once. */
  changeProfile(change: (profile: Profile) => Profile): void;
  /** The site's own packs, for the daily run. */
  site: Content | 'loading' | 'failed';
  /** Loads them, and shows their names and pictures until the function that it returns is called. */
  visitSite(): () => void;
  /** The save, with the replays and the settings. */
  exportText(): Promise<string>;
  /** Asks first, and explains a save that cannot be used. */
  importText(text: string): void;
  /** Deletes a save from the shelf. */
  discard(id: number): void;
}

export interface PageProps {
  hub: Hub;
}

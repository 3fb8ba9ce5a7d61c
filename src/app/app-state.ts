import { type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import type { Content } from '../content/content.ts';
import type { ReplayRequest } from '../ui/replay/replay-buttons.tsx';
import type { ProblemsProps } from '../ui/shell/problems-screen.tsx';
import { Environment } from './environment.tsx';
import { SiteContent } from './loading/site-content.ts';
import { PackState } from './packs/packs.ts';
import type { Session } from './session.ts';

/** What fills the page. */
type Stage =
  | { name: 'loading'; share: number }
  | ({ name: 'problems' } & ProblemsProps)
  | { name: 'otherTab'; unstored: ReadonlySignal<readonly string[]>; takeOver(): void }
  | { name: 'session'; session: Session };

/** The state of the game's page. `main.tsx` makes the only one, and passes it to whatever needs it. */
export class AppState {
  readonly env = new Environment();
  readonly packs = new PackState();
  readonly site = new SiteContent();
  readonly stage = signal<Stage>({ name: 'loading', share: 0 });
  /** An error that nothing caught. While it is shown the game stands still, and is not saved. */
  readonly fault = signal<{ error: unknown } | null>(null);
  /** The replay that the player has asked to watch or save, until that is done. */
  readonly replayRequest = signal<ReplayRequest | null>(null);
  /** The content of the replay on show, whose stand-ins need names too. */
  readonly watchedContent = signal<Content | undefined>(undefined);
  /** Buttons that offline play supplies, once it has loaded and has something to offer. */
  readonly updateOffer = signal<ComponentChild>(null);
  readonly installOffer = signal<ComponentChild>(null);

  get session(): Session | undefined {
    return this.stage.value.name === 'session' ? this.stage.value.session : undefined;
  }
}

import { effect, signal } from '@preact/signals';
import type { Content } from '../../content/content.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Perception } from '../../game/perception.ts';
import { createDungeonView, type DungeonView } from '../../view/dungeon-view.ts';
import { CELL } from '../../view/space.ts';
import type { Settings, SettingsStore } from '../settings.ts';
import type { Play } from './play.ts';
import { Pointer } from './pointer.ts';

const HUD_PANELS = '.hud :is(.hud-vitals, .hud-foe, .place, .tools, .hud-log, .callout, .lesson, .hud-slots)';
const HUD_CHECK_MS = 200;

/** Keeps the dungeon's picture in step with a run being played. */
export class Picture {
  /** The clock waits while a floor's pictures load, so that nothing happens unseen. */
  readonly loading = signal(true);
  /** Why there is no picture, if there is none. */
  readonly failure = signal<string | null>(null);
  private shown: { view: DungeonView; pointer: Pointer; play: Play } | undefined;
  private mazeNumber = -1;
  private hudCheckedAt = 0;
  private readonly settings: SettingsStore;

  constructor(settings: SettingsStore) {
    this.settings = settings;
  }

  /** Puts a canvas in `stage`, until `until` aborts. */
  open(stage: HTMLElement, content: Content, play: Play, until: AbortSignal): void {
    const attach = (view: DungeonView) => {
      if (until.aborted) return view.destroy();

      const stopFollowing = effect(() => configure(view, this.settings.value));
      window.addEventListener('resize', () => configure(view, this.settings.value), { signal: until });
      until.addEventListener('abort', () => {
        stopFollowing();
        view.destroy();
      });
      this.shown = { view, play, pointer: new Pointer(stage, view, play, until) };
    };
    createDungeonView(stage, content).then(attach, (error) => this.fail(error));
  }

  show(events: readonly GameEvent[]): void {
    if (events.some(({ type }) => type === 'mazeGenerated')) this.loading.value = true;
    this.shown?.view.show(events);
  }

  get view(): DungeonView | undefined {
    return this.shown?.view;
  }

  /** `seen` takes the place of what the hero sees. */
  draw(nowMs: number, seen?: Perception): void {
    if (!this.shown) return;
    const { view, pointer, play } = this.shown;

    if (play.seen.mazeNumber !== this.mazeNumber) void this.prepare(view, play);
    if (this.loading.peek()) return;

    pointer.preview(nowMs);
    view.draw(seen ?? play.seen, play.time, nowMs);

    if (nowMs < this.hudCheckedAt + HUD_CHECK_MS) return;
    this.hudCheckedAt = nowMs;
    for (const panel of document.querySelectorAll(HUD_PANELS)) {
      panel.toggleAttribute('data-in-the-way', view.showsActionIn(play.seen, panel.getBoundingClientRect()));
    }
    view.setCardTop(document.querySelector('.hud .lesson')?.getClientRects()[0]?.top);
  }

  private async prepare(view: DungeonView, { seen }: Play): Promise<void> {
    this.mazeNumber = seen.mazeNumber;
    this.loading.value = true;

    try {
      await view.prepare(seen);
      this.loading.value = this.mazeNumber !== seen.mazeNumber;
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.failure.value = error instanceof Error ? error.message : String(error);
  }
}

/** The player's zoom multiplies the one that the view would pick for this window. */
export function configure(view: DungeonView, { zoom, reducedMotion, clock }: Settings): void {
  view.configure({ zoom: 'auto', reducedMotion, turns: clock === 'turns' });
  if (zoom !== 1) view.configure({ zoom: (view.cellSize / CELL) * zoom });
}

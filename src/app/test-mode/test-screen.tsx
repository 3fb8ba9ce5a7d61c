import { type ReadonlySignal, signal } from '@preact/signals';
import type { GameEvent } from '../../game/events.ts';
import type { Game } from '../../game/game.ts';
import type { Translator } from '../../text/translator.ts';
import { Confirm } from '../../ui/kit/confirm.tsx';
import { TestPanel } from '../../ui/test-mode/test-panel.tsx';
import { readLink } from '../link.ts';
import type { Picture } from '../play/picture.ts';
import type { Play } from '../play/play.ts';
import { OverlayCanvas } from './overlay-canvas.ts';
import { listenToTestClicks, listenToTestKeys } from './test-input.ts';
import { TestMode } from './test-mode.ts';

/** The panel is read by eye, which needs no more than ten figures a second. */
const REFRESH_MS = 100;

/** The run on screen. */
export interface TestTarget {
  game: Game;
  play: Play;
  picture: Picture;
  stage: HTMLElement;
  translator: ReadonlySignal<Translator>;
}

/** Test mode on the page. Its switches keep their places while it is closed. */
export class TestScreen {
  private readonly state = signal<'closed' | 'asking' | 'open'>('closed');
  private readonly target: TestTarget;
  private readonly mode: TestMode;
  private shown: { overlay: OverlayCanvas; life: AbortController } | undefined;
  private refreshedAt = 0;

  constructor(target: TestTarget, until: AbortSignal) {
    this.target = target;
    this.mode = new TestMode(target.play, target.game);
    until.addEventListener('abort', () => this.close());
  }

  get isAsking(): boolean {
    return this.state.peek() === 'asking';
  }

  get isOpen(): boolean {
    return this.state.peek() === 'open';
  }

  toggle(): void {
    const { play, game } = this.target;

    if (this.state.peek() !== 'closed') this.close();
    else if (!play.accepts('wait')) return;
    else if (game.run.tested || readLink(location.search).debug) this.open();
    else this.state.value = 'asking';
  }

  hear(events: readonly GameEvent[]): void {
    this.mode.hear(events);
  }

  /** Takes the place of the run's own frame while test mode is open. */
  frame(seconds: number, nowMs: number): void {
    const { mode } = this;
    const { play, picture } = this.target;
    const overlays = mode.overlays.peek();
    const tickBefore = play.seen.tick;

    const rulesMs = timed(() => mode.paused.peek() || play.frame(seconds));
    const overlayData = { ...mode.overlayData, text: this.target.translator.peek() };
    const drawingMs = timed(() => picture.draw(nowMs, overlays.noFog ? overlayData.seen : play.seen));
    mode.meter.add({ seconds, ticks: play.seen.tick - tickBefore, rulesMs, drawingMs });

    if (picture.view && !picture.loading.peek())
      this.shown?.overlay.paint(picture.view, overlays, overlayData);
    if (nowMs - this.refreshedAt < REFRESH_MS) return;

    this.refreshedAt = nowMs;
    mode.refresh();
  }

  render() {
    const text = this.target.translator.value;
    const close = () => this.close();

    if (this.state.value === 'closed') return null;
    if (this.state.value === 'open') return <TestPanel controls={this.mode} onClose={close} />;
    return (
      <Confirm
        title={text.say('test-title')}
        question={text.say('test-question')}
        action={text.say('test-confirm')}
        onConfirm={() => this.open()}
        onCancel={close}
      />
    );
  }

  private open(): void {
    const { mode, target } = this;
    const life = new AbortController();
    const overlay = new OverlayCanvas(target.stage, life.signal);

    // Seeing through the fog is an advantage too, so the run is marked before anything shows.
    if (!target.game.run.tested) mode.act({ action: 'begin' });
    mode.refresh();

    listenToTestKeys(mode, target.play, life.signal);
    listenToTestClicks(mode, { ...target, overlay }, life.signal);
    this.shown = { overlay, life };
    this.state.value = 'open';
  }

  private close(): void {
    this.shown?.life.abort();
    this.shown = undefined;
    this.mode.paused.value = false;
    this.state.value = 'closed';
  }
}

function timed(work: () => void): number {
  const startedAt = performance.now();
  work();
  return performance.now() - startedAt;
}

import { signal } from '@preact/signals';
import type { GameEvent } from '../../game/events.ts';
import type { Game } from '../../game/game.ts';
import { TEST_MODE_KEY } from '../../ui/controls/keys.ts';
import { isShortcut, takesTyping } from '../../ui/kit/focus.ts';
import type { TestScreen, TestTarget } from './test-screen.tsx';

/** All that an ordinary run loads of test mode: the key that fetches the rest. */
export class LazyTestMode {
  readonly screen = signal<TestScreen | null>(null);
  private readonly game: Game;

  constructor(game: Game) {
    this.game = game;
  }

  get isAsking(): boolean {
    return this.screen.peek()?.isAsking ?? false;
  }

  hear(events: readonly GameEvent[]): void {
    this.screen.peek()?.hear(events);
  }

  /** While test mode is open it runs each frame itself, to pause and time it. False when it is not. */
  takeFrame(seconds: number, nowMs: number): boolean {
    const screen = this.screen.peek();
    if (!screen?.isOpen) return false;

    screen.frame(seconds, nowMs);
    return true;
  }

  listen(target: Omit<TestTarget, 'game'>, until: AbortSignal): void {
    const toggle = async () => {
      const loaded = await import('./test-screen.tsx').catch(() => undefined);

      if (!loaded) target.play.notice.value = { message: 'notice-no-test-mode' };
      if (!loaded || until.aborted) return;

      this.screen.value ??= new loaded.TestScreen({ ...target, game: this.game }, until);
      this.screen.value.toggle();
    };

    const onKeyDown = (event: KeyboardEvent) => {
      if (event.code === TEST_MODE_KEY && !event.repeat && !isShortcut(event) && !takesTyping(event.target))
        void toggle();
    };
    window.addEventListener('keydown', onKeyDown, { signal: until });
  }
}

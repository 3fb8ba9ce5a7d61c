import type { SettingsStore } from '../settings.ts';
import type { Screens, Soundtrack } from './soundtrack.ts';

/** Browsers allow sound only after a key or a tap. */
const GESTURES = ['keydown', 'pointerup'];

/** All of sound that the first frame loads. The rest is fetched at the first gesture. */
export class LazySound {
  private readonly settings: SettingsStore;
  private readonly onGesture = () => void this.wake();
  private screens: Screens | undefined;
  private soundtrack: Soundtrack | undefined;
  private isRequested = false;

  constructor(settings: SettingsStore) {
    this.settings = settings;
  }

  /** A second call adds no listeners. Without `screens`, music plays only during a run. */
  start(screens?: Screens): void {
    this.screens = screens;
    for (const gesture of GESTURES) addEventListener(gesture, this.onGesture, { capture: true });
  }

  hear(...heard: Parameters<Soundtrack['hear']>): void {
    this.soundtrack?.hear(...heard);
  }

  /** Call it for a gamepad's press, which sends no event but counts as a gesture in Chromium. */
  async wake(): Promise<void> {
    if (this.isRequested) return this.soundtrack?.wake();
    this.isRequested = true;

    try {
      const { Soundtrack } = await import('./soundtrack.ts');
      this.soundtrack = new Soundtrack(this.settings, this.screens);
    } catch {
      // The browser has no audio, or the script did not arrive. Nothing in the game depends on sound.
    }
  }
}

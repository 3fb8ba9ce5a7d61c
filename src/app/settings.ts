import { computed, signal } from '@preact/signals';
import { readChoices, type Settings, withChoices } from '../records/saves/settings.ts';
import { storageName } from './storage-name.ts';

export type { Settings };

const KEY = storageName('settings');

const defaults: Settings = {
  language: navigator.language.split('-')[0] ?? 'en',
  clock: matchMedia('(pointer: coarse)').matches ? 'turns' : 'realtime',
  zoom: 1,
  textSize: 1,
  gameSpeed: 1,
  reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  steeringThumb: 'left',
  volumes: { effects: 0.8, music: 0.5 },
  keyBindings: {},
  padBindings: {},
  narration: 'off',
  tutorial: true,
  lessonsLearnt: [],
};

/** The player's settings. Reading `value` subscribes to them, as with a signal, and `peek()` does not. */
export class SettingsStore {
  /** Only what the player chose is stored, so the rest goes on following the browser. */
  private readonly chosen = signal(readChoices(storedSettings()));
  private readonly fromLink = signal<Partial<Settings>>({});
  private readonly merged = computed<Settings>(() => ({
    ...defaults,
    ...this.chosen.value,
    ...this.fromLink.value,
  }));

  get value(): Settings {
    return this.merged.value;
  }

  peek(): Settings {
    return this.merged.peek();
  }

  change(changes: Partial<Settings>): void {
    const stillLinked = Object.entries(this.fromLink.value).filter(([name]) => !(name in changes));
    this.chosen.value = { ...this.chosen.value, ...changes };
    this.fromLink.value = Object.fromEntries(stillLinked);

    try {
      localStorage.setItem(KEY, JSON.stringify(withChoices(storedSettings(), changes)));
    } catch {
      // Storage is full or forbidden: the choice holds until the page closes.
    }
  }

  /** For this visit only: somebody else's link does not change what the player chose. */
  override(overrides: Partial<Settings>): void {
    const { clock: _, ...others } = overrides;

    // A shared link names its sender's clock, and real time is too fast to play by screen reader.
    this.fromLink.value = this.peek().narration === 'off' ? overrides : others;
  }

  switchClock(): void {
    this.change({ clock: this.peek().clock === 'turns' ? 'realtime' : 'turns' });
  }
}

function storedSettings(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}');
  } catch {
    return {};
  }
}

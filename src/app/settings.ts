import { computed, signal } from '@preact/signals';
import { readChoices, type Settings, withChoices } from '../records/saves/settings.ts';
import { forgetLinkedSettings } from './link.ts';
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
  /** Choices that storage refused. They hold until the page closes. */
  private refused: Partial<Settings> = {};
  private readonly fromLink = signal<Partial<Settings>>({});
  private readonly merged = computed<Settings>(() => ({
    ...defaults,
    ...this.chosen.value,
    ...this.fromLink.value,
  }));

  constructor() {
    // The workshop, or a tab that is waiting its turn, would otherwise write its stale lists over newer ones.
    addEventListener('storage', ({ key }) => {
      if (key === KEY) this.chosen.value = { ...readChoices(storedSettings()), ...this.refused };
    });
  }

  /** What the player chose, as it is stored. */
  get choices(): Record<string, unknown> {
    return withChoices(storedSettings(), this.chosen.value);
  }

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
    forgetLinkedSettings(changes);
    this.store(withChoices(storedSettings(), changes), changes);
  }

  /** For the choices that come with an imported save. */
  replaceChoices(choices: Record<string, unknown>): void {
    this.chosen.value = readChoices(choices);
    this.refused = {};
    this.store(choices, this.chosen.value);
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

  private store(all: Record<string, unknown>, changes: Partial<Settings>): void {
    try {
      localStorage.setItem(KEY, JSON.stringify({ ...all, ...this.refused, ...changes }));
      this.refused = {};
    } catch {
      this.refused = { ...this.refused, ...changes };
    }
  }
}

function storedSettings(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}');
  } catch {
    return {};
  }
}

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

/** Only what the player chose is stored, so the rest goes on following the browser. */
const chosen = signal(readChoices(storedSettings()));
const fromLink = signal<Partial<Settings>>({});

export const settings = computed<Settings>(() => ({ ...defaults, ...chosen.value, ...fromLink.value }));

export function changeSettings(changes: Partial<Settings>): void {
  const stillLinked = Object.entries(fromLink.value).filter(([name]) => !(name in changes));
  chosen.value = { ...chosen.value, ...changes };
  fromLink.value = Object.fromEntries(stillLinked);

  try {
    localStorage.setItem(KEY, JSON.stringify(withChoices(storedSettings(), changes)));
  } catch {
    // Storage is full or forbidden: the choice holds until the page closes.
  }
}

/** For this visit only: somebody else's link does not change what the player chose. */
export function overrideSettings(overrides: Partial<Settings>): void {
  const { clock: _, ...others } = overrides;

  // A shared link names its sender's clock, and nobody can listen at the pace of real time.
  fromLink.value = settings.peek().narration === 'off' ? overrides : others;
}

function storedSettings(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}');
  } catch {
    return {};
  }
}

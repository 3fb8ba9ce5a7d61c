import '../ui/kit/kit.css';
import '../ui/shell/shell.css';
import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import { fitInterface } from '../ui/kit/scale.ts';
import { portraitsOf, sprites } from '../ui/kit/sprite.tsx';
import { watchedContent } from '../ui/replay/requests.ts';
import { App } from './app.tsx';
import { exposeSnapshot } from './debug.ts';
import { followDevices } from './input/devices.ts';
import { languageFor, setLanguage } from './language.ts';
import { readLink } from './link.ts';
import { loadPacks } from './loading/load-packs.ts';
import { siteOnShow } from './loading/site-content.ts';
import { prepareOffline } from './offline/lazy.ts';
import { openSession, startAutosave } from './open-session.ts';
import { acceptDroppedPacks } from './packs/controls.ts';
import { installedContent } from './packs/packs.ts';
import { overrideSettings, settings } from './settings.ts';
import { startSound } from './sound/sound.ts';
import { currentSession, fault } from './stage.ts';

/** A run can hold entries that are gone from the packs, and they need names too. */
const named = computed(
  () =>
    watchedContent.value ??
    siteOnShow.value ??
    currentSession()?.playerRunShown?.content ??
    installedContent.value,
);
const language = computed(() => languageFor(installedContent.value));

function reportFaults(): void {
  addEventListener('error', ({ error }) => {
    // An event with no error is the browser's own grumble, or comes from an extension's script.
    if (error) fault.value ??= { error };
  });
  addEventListener('unhandledrejection', ({ reason }) => {
    fault.value ??= { error: reason };
  });
}

function followSettings(): void {
  const fit = () => fitInterface(settings.value.textSize);

  effect(fit);
  addEventListener('resize', fit);
  effect(() => void setLanguage(language.value, named.value));
  effect(() => void document.documentElement.classList.toggle('still', settings.value.reducedMotion));
}

async function start(): Promise<void> {
  const link = readLink(location.search);
  overrideSettings(link.settings);
  if (link.debug) exposeSnapshot();

  reportFaults();
  followSettings();
  followDevices();
  startSound();
  prepareOffline();
  render(<App />, document.getElementById('app') ?? document.body);
  document.getElementById('last-resort')?.remove();

  const loaded = await loadPacks();
  installedContent.value = loaded;
  effect(() => {
    sprites.value = portraitsOf(named.value ?? loaded);
  });
  document.title = loaded.packs.findLast(({ title }) => title)?.title ?? document.title;

  // No screen of the game may show before its words have come.
  await setLanguage(language.value, loaded);

  startAutosave();
  acceptDroppedPacks();
  await openSession(loaded, link);
}

void start();

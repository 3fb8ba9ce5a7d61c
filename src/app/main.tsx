import { catchBackButton } from './address.ts';
import { AppState } from './app-state.ts';
import { EnvironmentProvider } from './environment.tsx';
import { preloadTouchHud } from './play/run-hud.tsx';
import '../ui/kit/kit.css';
import '../ui/shell/shell.css';
import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import type { Content } from '../content/content.ts';
import { fitInterface } from '../ui/kit/scale.ts';
import { portraitsOf } from '../ui/kit/sprite.tsx';
import { App } from './app.tsx';
import { exposeSnapshot } from './debug.ts';
import { followDevices } from './input/devices.ts';
import { readLink } from './link.ts';
import { loadPacks } from './loading/load-packs.ts';
import { prepareOffline } from './offline/lazy.ts';
import { openSession, startAutosave } from './open-session.ts';
import { acceptDroppedPacks } from './packs/controls.ts';

const app = new AppState();
const { env, packs, fault } = app;
const { settings } = env;

/** A run can hold entries that are gone from the packs, and they need names too. */
const named = computed(
  () =>
    app.watchedContent.value ??
    app.site.onShow ??
    app.session?.playerRunShown?.content ??
    packs.content.value,
);
const language = computed(() => env.languageFor(packs.content.value));

function reportFaults(): void {
  addEventListener('error', ({ error }) => {
    // An event with no error is a warning from the browser, or comes from an extension's script.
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
  effect(() => void env.setLanguage(language.value, named.value));
  effect(() => void document.documentElement.classList.toggle('still', settings.value.reducedMotion));
}

async function takeUpPacks(): Promise<Content> {
  const loaded = await loadPacks(app);
  packs.content.value = loaded;
  document.title = loaded.packs.findLast(({ title }) => title)?.title ?? document.title;

  // Wait for the messages, or the first screen would show their ids.
  await env.setLanguage(language.value, loaded);
  return loaded;
}

async function start(): Promise<void> {
  const link = readLink(location.search);
  settings.override(link.settings);
  if (link.debug) exposeSnapshot(app);

  reportFaults();
  catchBackButton();
  followSettings();
  followDevices(env);
  preloadTouchHud(env.ui);
  env.sound.start(app);
  prepareOffline(app);
  render(
    <EnvironmentProvider env={env}>
      <App app={app} />
    </EnvironmentProvider>,
    document.getElementById('app') ?? document.body,
  );
  document.getElementById('last-resort')?.remove();

  effect(() => {
    if (named.value) env.ui.sprites.value = portraitsOf(named.value);
  });
  const loaded = await takeUpPacks();

  startAutosave(app);
  acceptDroppedPacks(app);
  await openSession(app, loaded, { link, reloadPacks: takeUpPacks });
}

void start();

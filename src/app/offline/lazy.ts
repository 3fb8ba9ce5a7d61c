import { signal } from '@preact/signals';
import { LOCAL_ONLY } from '../../formats/site-index.ts';
import { isFetchFailure } from '../../ui/shell/fetch-failure.ts';
import type { AppState } from '../app-state.ts';
import type { InstallPrompt } from './offline.tsx';

const LOOK_EVERY_MS = 250;

function isPlayable(app: AppState): boolean {
  if (app.session?.screen.value.name !== 'run') return app.stage.value.name !== 'loading';
  return document.querySelector('.run-screen:not([aria-busy="true"])') !== null;
}

/** All that the game loads of offline play until its first screen can be played. */
export function prepareOffline(app: AppState): void {
  // Save the run when a script fails to download, since the player may then reload.
  addEventListener('vite:preloadError', () => app.session?.saveIfChanged());
  addEventListener('unhandledrejection', ({ reason }) => {
    if (isFetchFailure(reason)) app.session?.saveIfChanged();
  });

  // `npm start` and `mazelight play` show work in progress, of which no copy should be kept.
  if (import.meta.env.DEV || document.querySelector(`script[${LOCAL_ONLY}]`)) return;

  const installPrompt = signal<InstallPrompt | null>(null);
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });

  const looking = setInterval(() => {
    if (!isPlayable(app)) return;

    clearInterval(looking);
    // A frame, a private window or plain http can refuse a worker. The game then plays online as ever.
    import('./offline.tsx').then(({ startOffline }) => startOffline(app, installPrompt)).catch(() => {});
  }, LOOK_EVERY_MS);
}

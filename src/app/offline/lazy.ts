import { signal } from '@preact/signals';
import { LOCAL_ONLY } from '../../formats/site-index.ts';
import { isFetchFailure } from '../../ui/shell/fetch-failure.ts';
import { currentSession, stage } from '../stage.ts';
import type { InstallPrompt } from './offline.tsx';

const LOOK_EVERY_MS = 250;

function isPlayable(): boolean {
  if (currentSession()?.screen.value.name !== 'run') return stage.value.name !== 'loading';
  return document.querySelector('.run-screen:not([aria-busy="true"])') !== null;
}

/** All that the game loads of offline play until its first screen can be played. */
export function prepareOffline(): void {
  // Whatever then fails to open, the run is stored as it stood.
  addEventListener('vite:preloadError', () => currentSession()?.saveIfChanged());
  addEventListener('unhandledrejection', ({ reason }) => {
    if (isFetchFailure(reason)) currentSession()?.saveIfChanged();
  });

  // `npm start` and `mazelight play` show work in progress, of which no copy should be kept.
  if (import.meta.env.DEV || document.querySelector(`script[${LOCAL_ONLY}]`)) return;

  const installPrompt = signal<InstallPrompt | null>(null);
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });

  const looking = setInterval(() => {
    if (!isPlayable()) return;

    clearInterval(looking);
    // A frame, a private window or plain http can refuse a worker. The game then plays online as ever.
    import('./offline.tsx').then(({ startOffline }) => startOffline(installPrompt)).catch(() => {});
  }, LOOK_EVERY_MS);
}

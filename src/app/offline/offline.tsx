import { effect, type Signal, signal } from '@preact/signals';
import { InstallButton, UpdateButton, type UpdateStep } from '../../ui/shell/offer-buttons.tsx';
import type { AppState } from '../app-state.ts';
import { register, takeOver, watchForUpdates } from './registration.ts';

/** Only Chromium has this event, so the DOM's types lack it. */
export interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Keeps a copy of the game for offline play, and offers to install and to update it. */
export async function startOffline(
  app: AppState,
  installPrompt: Signal<InstallPrompt | null>,
): Promise<void> {
  offerInstall(app, installPrompt);
  offerUpdates(app, await register());
}

function offerInstall(app: AppState, offered: Signal<InstallPrompt | null>): void {
  const withdraw = () => {
    offered.value = null;
  };

  // A prompt works once. The browser offers another if the player declines.
  function install() {
    offered.value?.prompt().catch(() => {});
    withdraw();
  }

  addEventListener('appinstalled', withdraw);
  effect(() => {
    app.installOffer.value = offered.value && <InstallButton onInstall={install} />;
  });
}

/** A reload would interrupt no run and no notice. */
function isIdle(app: AppState): boolean {
  const { session } = app;
  if (!session) return app.stage.value.name === 'problems';

  return session.screen.value.name === 'title' && !session.run.value && session.notices.value.length === 0;
}

function offerUpdates(app: AppState, registration: ServiceWorkerRegistration): void {
  const step = signal<UpdateStep | null>(null);
  const show = (next: UpdateStep) => {
    step.value = next;
  };

  async function apply(ifRefused: UpdateStep) {
    show('applying');
    if (await takeOver(registration)) location.reload();
    else show(ifRefused);
  }

  watchForUpdates(registration, () => (isIdle(app) ? void apply('ready') : show('ready')));

  effect(() => {
    // Progress that cannot be stored would not outlive the reload.
    const wouldLose = app.session?.saver.trouble.value && step.value === 'ready';

    app.updateOffer.value = step.value && !wouldLose && (
      <UpdateButton step={step.value} onApply={() => void apply('blocked')} onDismiss={() => show('ready')} />
    );
  });
}

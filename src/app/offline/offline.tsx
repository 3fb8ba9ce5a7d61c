import { effect, type Signal, signal } from '@preact/signals';
import { InstallButton, UpdateButton, type UpdateStep } from '../../ui/shell/offer-buttons.tsx';
import { installOffer, updateOffer } from '../../ui/shell/offers.ts';
import { currentSession, stage } from '../stage.ts';
import { register, takeOver, watchForUpdates } from './registration.ts';

/** Only Chromium has this event, so the DOM's types lack it. */
export interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Keeps a copy of the game for offline play, and offers to install and to update it. */
export async function startOffline(installPrompt: Signal<InstallPrompt | null>): Promise<void> {
  offerInstall(installPrompt);
  offerUpdates(await register());
}

function offerInstall(offered: Signal<InstallPrompt | null>): void {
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
    installOffer.value = offered.value && <InstallButton onInstall={install} />;
  });
}

/** Nothing has been begun, and nothing is being said, that a reload would interrupt. */
function isIdle(): boolean {
  const session = currentSession();
  if (!session) return stage.value.name === 'problems';

  return session.screen.value.name === 'title' && !session.run.value && session.notices.value.length === 0;
}

function offerUpdates(registration: ServiceWorkerRegistration): void {
  const step = signal<UpdateStep | null>(null);
  const show = (next: UpdateStep) => {
    step.value = next;
  };

  async function apply(ifRefused: UpdateStep) {
    show('applying');
    if (await takeOver(registration)) location.reload();
    else show(ifRefused);
  }

  watchForUpdates(registration, () => (isIdle() ? void apply('ready') : show('ready')));

  effect(() => {
    // Progress that cannot be stored would not outlive the reload.
    const wouldLose = currentSession()?.saver.trouble.value && step.value === 'ready';

    updateOffer.value = step.value && !wouldLose && (
      <UpdateButton step={step.value} onApply={() => void apply('blocked')} onDismiss={() => show('ready')} />
    );
  });
}

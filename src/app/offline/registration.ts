import { WORKER_FILE, type WorkerRequest } from './protocol.ts';

function send(worker: ServiceWorker | null, request: WorkerRequest, ...reply: MessagePort[]): void {
  worker?.postMessage(request, reply);
}

function reaches(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const look = () => states.includes(worker.state) && resolve();

    worker.addEventListener('statechange', look);
    look();
  });
}

/** The first visit makes the offline copy, and each later one renews it. It fails where workers are refused. */
export async function register(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(WORKER_FILE, { updateViaCache: 'none' });

  send(registration.active, 'refresh');
  return registration;
}

/** Calls `onReady` whenever the whole of a new build has arrived, and is waiting behind this one. */
export function watchForUpdates(registration: ServiceWorkerRegistration, onReady: () => void): void {
  async function follow(worker: ServiceWorker | null) {
    // On a first visit there is no earlier build, so this is not an update.
    if (!worker || !registration.active) return;

    await reaches(worker, 'installed', 'redundant');
    if (worker.state === 'installed') onReady();
  }

  function check() {
    if (!document.hidden && registration.active) registration.update().catch(() => {});
  }

  void follow(registration.installing);
  void follow(registration.waiting);
  registration.addEventListener('updatefound', () => void follow(registration.installing));

  // An installed game can stay open for days, with no reload to make the browser look.
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
  check();
}

/** True once the waiting build has taken over. It refuses while the game is open in another window. */
export async function takeOver({ waiting }: ServiceWorkerRegistration): Promise<boolean> {
  if (!waiting) return true;

  const { port1, port2 } = new MessageChannel();
  const answer = new Promise<boolean>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  const ended = reaches(waiting, 'activated', 'redundant').then(() => waiting.state === 'activated');

  send(waiting, 'take-over', port2);
  return (await Promise.race([answer, ended])) && ended;
}

/** After a reload the old page lets go of its lock a moment late, which must not look like a second tab. */
const PATIENCE_MS = 1000;

interface LockListener {
  /** Another tab holds the lock. Calling `takeOver` takes it; so does that tab's closing. */
  onBusy(takeOver: () => void): void;
  /** Another tab has taken the lock from this one. */
  onLost(): void;
}

/** Back or Forward can bring a page out of the browser's cache, without its lock and with stale progress. */
function reloadIfRestored({ persisted }: PageTransitionEvent): void {
  if (persisted) location.reload();
}

/**
 * Resolves when this tab is the one that writes, and holds the lock for as long as the page lives.
 * Where locks are refused it resolves at once, and the store's epochs alone keep tabs apart.
 */
export function becomeWriter(name: string, listener: LockListener, steal = false): Promise<void> {
  addEventListener('pageshow', reloadIfRestored);
  if (!navigator.locks) return Promise.resolve();

  return new Promise((resolve) => {
    const queued = new AbortController();
    const takeOver = () => {
      queued.abort();
      resolve(becomeWriter(name, listener, true));
    };
    const patience = setTimeout(() => listener.onBusy(takeOver), PATIENCE_MS);
    let held = false;

    const hold = () => {
      held = true;
      clearTimeout(patience);
      resolve();
      return new Promise<never>(() => {});
    };

    navigator.locks.request(name, steal ? { steal } : { signal: queued.signal }, hold).catch(() => {
      clearTimeout(patience);
      if (held) listener.onLost();
      else if (!queued.signal.aborted) resolve();
    });
  });
}

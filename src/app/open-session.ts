import type { Content } from '../content/content.ts';
import type { AppState } from './app-state.ts';
import type { Link } from './link.ts';
import { Saver } from './saving/saver.ts';
import { becomeWriter } from './saving/writer-lock.ts';
import { Session } from './session.ts';
import { storageName } from './storage-name.ts';

const AUTOSAVE_MS = 10_000;

interface Visit {
  link: Link;
  /** Loads the packs again, since a tab that played in the meantime may have changed them. */
  reloadPacks(): Promise<Content>;
  /** Given when this tab takes over again: what it could not store before it gave way. */
  unstored?: readonly string[];
}

/** Waits to be the tab that writes, loads the save, and starts whatever the link asks for. */
export async function openSession(app: AppState, content: Content, visit: Visit): Promise<void> {
  const { link, unstored } = visit;
  const name = storageName('saves');
  const saver = new Saver(name, giveWay);
  let hasWaited = unstored !== undefined;
  let superseded = false;

  function offerTakeOver(takeOver: () => void) {
    hasWaited = true;
    app.stage.value = {
      name: 'otherTab',
      unstored: saver.unstored,
      takeOver() {
        app.stage.value = { name: 'loading', share: 1 };
        takeOver();
      },
    };
  }

  /** What this tab remembers may be stale by then, so it starts again from storage. */
  function offerToStartAgain() {
    const again = { ...visit, link: { ...link, run: null } };
    offerTakeOver(() => void openSession(app, content, { ...again, unstored: saver.unstored.value }));
  }

  function giveWay() {
    if (superseded) return;

    superseded = true;
    saver.stop();
    autosave(app);
    offerToStartAgain();
  }

  for (const text of unstored ?? []) saver.setAside(text);
  await becomeWriter(name, { onBusy: offerTakeOver, onLost: giveWay }, unstored !== undefined);
  const packs = hasWaited ? await visit.reloadPacks() : content;

  // A tab that has lost the lock already must not claim the saves from the one that holds it.
  const stored = superseded ? {} : await saver.open();
  if (stored.good?.save.run?.daily || (link.run && 'day' in link.run)) await app.site.load();
  if (superseded) return offerToStartAgain();

  const session = new Session(packs, saver, stored, link.debug, app.site);
  if (unstored?.length) session.saveIfChanged();
  if (link.run) session.followLink(link.run);
  app.stage.value = { name: 'session', session };
}

function autosave(app: AppState): void {
  if (!app.fault.value) app.session?.saveIfChanged();
}

/** The page may never run again. */
export function saveAndLeave(app: AppState): void {
  autosave(app);
  app.session?.saver.keepInJournal();
}

export function startAutosave(app: AppState): void {
  setInterval(() => autosave(app), AUTOSAVE_MS);
  // A window beside this one can take over without this one ever being hidden.
  addEventListener('blur', () => autosave(app));
  addEventListener('pagehide', () => saveAndLeave(app));
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) saveAndLeave(app);
  });
}

import type { Content } from '../content/content.ts';
import type { AppState } from './app-state.ts';
import type { Link } from './link.ts';
import { Saver } from './saving/saver.ts';
import { becomeWriter } from './saving/writer-lock.ts';
import { Session } from './session.ts';
import { storageName } from './storage-name.ts';

const AUTOSAVE_MS = 10_000;

/** Waits to be the tab that writes, loads the save, and starts whatever the link asks for. */
export async function openSession(app: AppState, content: Content, link: Link, steal = false): Promise<void> {
  const name = storageName('saves');
  const saver = new Saver(giveWay);
  let superseded = false;

  function giveWay() {
    superseded = true;
    saver.stop();
    // What this tab remembers may be stale by then, so taking over starts again from storage.
    offerTakeOver(
      app,
      () => void openSession(app, app.packs.content.value ?? content, { ...link, run: null }, true),
    );
  }

  await becomeWriter(name, { onBusy: (takeOver) => offerTakeOver(app, takeOver), onLost: giveWay }, steal);
  const stored = await saver.open(name);
  if (stored.good?.save.run?.daily || (link.run && 'day' in link.run)) await app.site.load();

  const session = new Session(content, saver, stored, link.debug, app.site);
  if (superseded) return;

  if (link.run) session.followLink(link.run);
  app.stage.value = { name: 'session', session };
}

function offerTakeOver(app: AppState, takeOver: () => void): void {
  app.stage.value = {
    name: 'otherTab',
    takeOver() {
      app.stage.value = { name: 'loading', share: 1 };
      takeOver();
    },
  };
}

export function startAutosave(app: AppState): void {
  const save = () => {
    if (!app.fault.value) app.session?.saveIfChanged();
  };

  setInterval(save, AUTOSAVE_MS);
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) save();
  });
}

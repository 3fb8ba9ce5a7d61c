import type { Content } from '../content/content.ts';
import type { Link } from './link.ts';
import { loadSite } from './loading/site-content.ts';
import { installedContent } from './packs/packs.ts';
import { Saver } from './saving/saver.ts';
import { becomeWriter } from './saving/writer-lock.ts';
import { Session } from './session.ts';
import { currentSession, fault, stage } from './stage.ts';
import { storageName } from './storage-name.ts';

const AUTOSAVE_MS = 10_000;

/** Waits to be the tab that writes, loads the save, and starts whatever the link asks for. */
export async function openSession(content: Content, link: Link, steal = false): Promise<void> {
  const name = storageName('saves');
  const saver = new Saver(giveWay);
  let superseded = false;

  function giveWay() {
    superseded = true;
    saver.stop();
    // What this tab remembers may be stale by then, so taking over starts again from storage.
    offerTakeOver(() => void openSession(installedContent.value ?? content, { ...link, run: null }, true));
  }

  await becomeWriter(name, { onBusy: offerTakeOver, onLost: giveWay }, steal);
  const stored = await saver.open(name);
  if (stored.good?.save.run?.daily || (link.run && 'day' in link.run)) await loadSite();

  const session = new Session(content, saver, stored, link.debug);
  if (superseded) return;

  if (link.run) session.followLink(link.run);
  stage.value = { name: 'session', session };
}

function offerTakeOver(takeOver: () => void): void {
  stage.value = {
    name: 'otherTab',
    takeOver() {
      stage.value = { name: 'loading', share: 1 };
      takeOver();
    },
  };
}

export function startAutosave(): void {
  const save = () => {
    if (!fault.value) currentSession()?.saveIfChanged();
  };

  setInterval(save, AUTOSAVE_MS);
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) save();
  });
}

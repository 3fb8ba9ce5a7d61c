import { readBackup, writeBackup } from '../../records/saves/backup.ts';
import type { Session } from '../session.ts';
import type { SettingsStore } from '../settings.ts';

type Settings = Pick<SettingsStore, 'choices' | 'replaceChoices'>;

/** The text of a file that holds the save, the replays and the settings. */
export async function exportBackup(session: Session, settings: Settings): Promise<string> {
  const save = session.saveToExport();
  const recordings = await session.replays.gather();

  return writeBackup(save, { ...recordings, settings: settings.choices });
}

/** Asks first, and keeps all that it replaces among the saves set aside. */
export async function importBackup(session: Session, settings: Settings, text: string): Promise<void> {
  const { save, extras, fault } = readBackup(text);
  if (!save) return session.tell({ kind: 'badImport', fault });

  // Storage is read before the question, so that the answer takes effect in one step.
  const recordings = await session.replays.gather();
  const replace = () => {
    session.saver.setAside(
      writeBackup(session.saveToExport(), { ...recordings, settings: settings.choices }),
    );
    if (extras) settings.replaceChoices(extras.settings);
    session.replaceSave(save, text, extras);
  };
  session.tell({ kind: 'import', save, replace });
}

import { perceive } from '../../game/perceive.ts';
import type { PlayerRun } from '../../records/player-run.ts';
import type { Save, SaveFault } from '../../records/saves/save-file.ts';
import type { Blocker } from '../../records/saves/saved-run.ts';
import type { Translator, Variables } from '../../text/translator.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useText } from '../kit/text.ts';
import { exportSave } from './download.ts';
import { dateAndTime } from './format-time.ts';

/** Something that the player must be told or asked. A `text` is a save, which they are offered as a file. */
export type Notice =
  | { kind: 'damaged'; text: string; backupFrom: number | null }
  | { kind: 'newer'; text: string; setAside(): void }
  | { kind: 'blocked'; text: string; blocker: Blocker }
  | { kind: 'replace'; playerRun: PlayerRun; replace(): void; resume(): void }
  | { kind: 'noDaily' }
  | { kind: 'newRules' }
  | { kind: 'replaceBlocked'; replace(): void }
  | { kind: 'import'; save: Save; replace(): void }
  | { kind: 'badImport'; fault: SaveFault }
  | { kind: 'unknown'; what: 'dungeon' | 'hero' | 'tier' | 'day'; id: string };

/** The message `notice-<id>` explains, and its attributes name the dialog and its buttons. */
function wordingOf(notice: Notice, text: Translator): [id: string, variables?: Variables] {
  switch (notice.kind) {
    case 'damaged':
      if (notice.backupFrom === null) return ['damaged-alone'];
      return ['damaged', { when: dateAndTime(text, notice.backupFrom) }];
    case 'newer':
      return ['newer'];
    case 'blocked': {
      const { blocker } = notice;
      if (blocker.why === 'broken') return ['broken-run', { reason: blocker.message }];
      return ['missing-pack', { packs: text.list(blocker.packs), count: blocker.packs.length }];
    }
    case 'replace': {
      const { dungeon, floor } = perceive(notice.playerRun.tracked.game);
      return ['replace', { dungeon: text.name('dungeons', dungeon), floor }];
    }
    case 'newRules':
      return ['new-rules'];
    case 'noDaily':
      return ['no-daily'];
    case 'replaceBlocked':
      return ['replace-stranded'];
    case 'import': {
      const { savedAt, profile } = notice.save;
      return [
        'import',
        { when: dateAndTime(text, savedAt), gold: profile.gold, clears: profile.cleared.length },
      ];
    }
    case 'badImport':
      return [`import-${notice.fault}`];
    case 'unknown':
      return [`unknown-${notice.what}`, { id: notice.id }];
  }
}

export function NoticeDialog({ notice, onClose }: { notice: Notice; onClose(): void }) {
  const text = useText();
  const [id, variables] = wordingOf(notice, text);
  const label = (attribute: string) => text.say(`notice-${id}.${attribute}`);
  const closingThen = (act: () => void) => () => {
    onClose();
    act();
  };

  return (
    <Dialog title={label('title')} onClose={onClose}>
      <p>{text.say(`notice-${id}`, variables)}</p>
      <div class="row row-end">
        {'resume' in notice ? (
          <Button tone="primary" onClick={closingThen(notice.resume)}>
            {label('resume')}
          </Button>
        ) : (
          <Button tone="primary" onClick={onClose}>
            {text.find(`notice-${id}.close`) ?? text.say('replace' in notice ? 'kit-cancel' : 'notice-close')}
          </Button>
        )}
        {'text' in notice && (
          <Button onClick={() => exportSave(notice.text)}>{text.say('notice-export')}</Button>
        )}
        {'setAside' in notice && <Button onClick={closingThen(notice.setAside)}>{label('set-aside')}</Button>}
        {'replace' in notice && (
          <Button tone="danger" onClick={closingThen(notice.replace)}>
            {label('replace')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

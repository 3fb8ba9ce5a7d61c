import type { ReplayFault } from '../../records/replays/replay-error.ts';
import { Dialog } from '../kit/dialog.tsx';
import { useText } from '../kit/text.ts';
import { askForReplay } from './requests.ts';

export type Trouble = ReplayFault | 'gone' | 'offline';

export function ReplayTrouble({ trouble }: { trouble: Trouble }) {
  const text = useText();

  return (
    <Dialog title={text.say('replay-trouble')} width="narrow" onClose={() => askForReplay(null)}>
      <p>{text.say(`replay-trouble-${trouble}`)}</p>
    </Dialog>
  );
}

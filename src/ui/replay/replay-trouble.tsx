import type { ReplayFault } from '../../records/replays/replay-error.ts';
import { Dialog } from '../kit/dialog.tsx';
import { useText } from '../kit/text.ts';

export type Trouble = ReplayFault | 'gone' | 'offline';

export function ReplayTrouble({ trouble, onClose }: { trouble: Trouble; onClose(): void }) {
  const text = useText();

  return (
    <Dialog title={text.say('replay-trouble')} width="narrow" onClose={onClose}>
      <p>{text.say(`replay-trouble-${trouble}`)}</p>
    </Dialog>
  );
}

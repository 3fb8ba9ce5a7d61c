import { Button } from '../kit/button.tsx';
import { CopyField } from '../kit/copy-field.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useText } from '../kit/text.ts';
import { isFetchFailure } from './fetch-failure.ts';

interface FaultProps {
  error: unknown;
  /** Absent when there is nothing to go back to. */
  onCarryOn?: () => void;
}

export function FaultDialog({ error, onCarryOn }: FaultProps) {
  const text = useText();
  const details = (error instanceof Error && error.stack) || String(error);

  return (
    <Dialog title={text.say('fault.title')} onClose={onCarryOn}>
      <p>{isFetchFailure(error) ? text.say('fault.unfetched') : text.say('fault')}</p>
      <p class="fine bad">{String(error)}</p>
      <div class="row row-end">
        <Button tone="primary" onClick={() => location.reload()}>
          {text.say('reload')}
        </Button>
        {onCarryOn && <Button onClick={onCarryOn}>{text.say('fault.carry-on')}</Button>}
      </div>
      <CopyField label={text.say('fault.details')} value={details} />
    </Dialog>
  );
}

import { Button } from '../kit/button.tsx';
import { CopyField } from '../kit/copy-field.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useText } from '../kit/text.ts';

/** How Chromium and Firefox, Safari, and Vite's own loader say that code did not arrive. */
const MISSING_CODE = /dynamically imported module|module script failed|Unable to preload/;

interface FaultProps {
  error: unknown;
  /** Absent when there is nothing to go back to. */
  onCarryOn?: () => void;
}

export function FaultDialog({ error, onCarryOn }: FaultProps) {
  const text = useText();
  const details = (error instanceof Error && error.stack) || String(error);
  const isMissingCode = MISSING_CODE.test(String(error));

  return (
    <Dialog title={text.say('fault.title')} onClose={onCarryOn}>
      <p>{text.say(isMissingCode ? 'fault-missing-code' : 'fault')}</p>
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

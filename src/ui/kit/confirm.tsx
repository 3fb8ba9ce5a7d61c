import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { useText } from './text.ts';

interface ConfirmProps {
  title: string;
  question: string;
  /** The button that goes ahead. */
  action: string;
  onConfirm(): void;
  onCancel(): void;
}

/** Asks before something is lost. The focus starts on the safe answer. */
export function Confirm({ title, question, action, onConfirm, onCancel }: ConfirmProps) {
  const text = useText();

  return (
    <Dialog title={title} width="narrow" onClose={onCancel}>
      <p>{question}</p>
      <div class="row row-end">
        <Button onClick={onCancel}>{text.say('kit-cancel')}</Button>
        <Button tone="danger" onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

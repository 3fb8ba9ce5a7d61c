import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';

interface HaltProps {
  reason: 'other-tab' | 'packs';
  details?: readonly string[];
  onRetry(): void;
}

/** In place of the workshop, when it cannot open. */
export function Halt({ reason, details = [], onRetry }: HaltProps) {
  const text = useText();

  return (
    <main class="workshop">
      <section class="panel sheet welcome">
        <h2>{text.say(`workshop-halt-${reason}`)}</h2>
        {details.map((line) => (
          <p key={line} class="severity-error">
            {line}
          </p>
        ))}
        <Button tone="primary" onClick={onRetry}>
          {text.say(`workshop-halt-${reason}.action`)}
        </Button>
      </section>
    </main>
  );
}

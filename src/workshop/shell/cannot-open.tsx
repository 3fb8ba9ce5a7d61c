import { Button } from '../../ui/kit/button.tsx';
import { Reading } from '../../ui/kit/reading.tsx';
import { useText } from '../../ui/kit/text.ts';

interface CannotOpenProps {
  reason: 'other-tab' | 'packs';
  details?: readonly string[];
  onRetry(): void;
}

/** In place of the workshop, when it cannot open. */
export function CannotOpen({ reason, details = [], onRetry }: CannotOpenProps) {
  const text = useText();

  return (
    <main class="workshop">
      <section class="panel sheet halt">
        <h1>{text.say(`workshop-halt-${reason}`)}</h1>
        <Reading>
          {details.map((line) => (
            <p key={line} class="severity-error" lang="en">
              {line}
            </p>
          ))}
        </Reading>
        <div class="row row-end">
          <Button tone="primary" onClick={onRetry}>
            {text.say(`workshop-halt-${reason}.action`)}
          </Button>
          <a class="button" href="./index.html">
            {text.say('workshop-to-game')}
          </a>
        </div>
      </section>
    </main>
  );
}

import type { Problem } from '../../content/problem.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Reading } from '../../ui/kit/reading.tsx';
import { useText } from '../../ui/kit/text.ts';
import type { Draft } from '../draft/draft.ts';
import { downloadPack } from '../publish/downloads.ts';
import { ProblemLine } from './problems.tsx';

interface CannotOpenProps {
  reason: 'other-tab' | 'packs';
  problems?: readonly Problem[];
  /** A draft that this tab could not store before it gave way. */
  unstored?: Draft;
  onRetry(): void;
}

/** In place of the workshop, when it cannot open. */
export function CannotOpen({ reason, problems = [], unstored, onRetry }: CannotOpenProps) {
  const text = useText();

  return (
    <main class="workshop">
      <section class="panel sheet halt">
        <h1>{text.say(`workshop-halt-${reason}`)}</h1>
        <Reading>
          {problems.map((problem) => (
            <p key={problem} class="severity-error">
              <ProblemLine problem={problem} />
            </p>
          ))}
        </Reading>
        {unstored && (
          <div class="banner" role="alert">
            <p class="grows">{text.say('workshop-storage-refused.warning')}</p>
            <Button onClick={() => downloadPack(unstored)}>{text.say('workshop-pack.download')}</Button>
          </div>
        )}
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

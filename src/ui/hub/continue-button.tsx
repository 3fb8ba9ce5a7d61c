import { perceive } from '../../game/perceive.ts';
import type { Translator } from '../../text/translator.ts';
import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';
import type { Hub, PageProps } from './hub.ts';

function whereabouts(text: Translator, run: NonNullable<Hub['run']>): string {
  if ('why' in run) return text.say('continue.stranded');

  const { dungeon, floor } = perceive(run.tracked.game);
  if (run.daily) return text.say('continue-daily', { floor });
  return text.say('continue.where', { dungeon: text.name('dungeons', dungeon), floor });
}

/** Nothing, when no run is in progress. */
export function ContinueButton({ hub }: PageProps) {
  const text = useText();
  if (!hub.run) return null;

  return (
    <Button tone="primary" class="continue" data-first onClick={hub.resume}>
      {text.say('continue')}
      <span class="fine muted">{whereabouts(text, hub.run)}</span>
    </Button>
  );
}
